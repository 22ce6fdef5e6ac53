# The arena on graphs and weight draws that played no part in the design of empirical-bayes.
name: arena-held-out
runs: 3
instance_seed: 2
oracle: {use: auto, effort: 0.4}
regret_error: 0.001
tune: {budget: 9, runs: 1}
learners: [empirical-bayes, imlinucb, imlinucb-tabular, cucb, epsilon-greedy, cts, lints, bcucb-t, vac2-ucb, dilinucb,
           imfb, random, max-degree, clairvoyant]
instances:
  - {<<: &grqc {graph: ca-grqc, k: 10, rounds: 300}, name: grqc linear, weights: "linear:6"}
  - {<<: *grqc, name: grqc uniform, weights: "uniform:0,0.1", features: &features "node2vec:10"}
  - {<<: *grqc, name: grqc wc, weights: wc, features: *features}
  - {<<: *grqc, name: grqc trivalency, weights: trivalency, features: *features}
  - {<<: *grqc, name: grqc influencers, weights: "influencers:0.1,0.25,0.02", features: *features}
  - {<<: &web {graph: "clustered:600,3000", k: 5, rounds: 600}, name: clustered linear, weights: "linear:6"}
  - {<<: *web, name: clustered uniform, weights: "uniform:0,0.1", features: *features}
  - {<<: *web, name: clustered wc, weights: wc, features: *features}
  - {<<: *web, name: clustered trivalency, weights: trivalency, features: *features}
  - {<<: *web, name: clustered influencers, weights: "influencers:0.1,0.25,0.02", features: *features}
