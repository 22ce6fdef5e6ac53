# Every learner on three real graphs and five kinds of weights. `oimbench tune arena` adds each rival's tuned twin.
# Hidden influencers are a random 5% of the nodes, whatever their degree.
name: arena
runs: 4
oracle: {use: auto, effort: 0.4}
regret_error: 0.001
tune: {budget: 9, runs: 1}
learners: [empirical-bayes, imlinucb, imlinucb-tabular, cucb, epsilon-greedy, cts, lints, bcucb-t, vac2-ucb, dilinucb,
           imfb, random, max-degree, clairvoyant]
instances:
  - {<<: &ego {graph: facebook-ego0, k: 10, rounds: 1000}, name: ego linear, weights: "linear:10"}
  - {<<: *ego, name: ego uniform, weights: "uniform:0,0.1", features: &features "node2vec:10"}
  - {<<: *ego, name: ego wc, weights: wc, features: *features}
  - {<<: *ego, name: ego trivalency, weights: trivalency, features: *features}
  - {<<: *ego, name: ego influencers, weights: "influencers:0.05,0.3,0.02", features: *features}
  - {<<: &email {graph: email-eu-core, k: 10, rounds: 500}, name: email linear, weights: "linear:10,0.025"}
  - {<<: *email, name: email uniform, weights: "uniform:0,0.05", features: *features}
  - {<<: *email, name: email wc, weights: wc, features: *features}
  - {<<: *email, name: email trivalency, weights: trivalency, features: *features}
  - {<<: *email, name: email influencers, weights: "influencers:0.05,0.15,0.01", features: *features}
  - {<<: &nethept {graph: nethept, k: 10, rounds: 200}, name: nethept linear, weights: "linear:10"}
  - {<<: *nethept, name: nethept uniform, weights: "uniform:0,0.1", features: *features}
  - {<<: *nethept, name: nethept wc, weights: wc, features: *features}
  - {<<: *nethept, name: nethept trivalency, weights: trivalency, features: *features}
  - {<<: *nethept, name: nethept influencers, weights: "influencers:0.05,0.4,0.02", features: *features}
