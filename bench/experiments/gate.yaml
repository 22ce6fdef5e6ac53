# What `make compare` holds against results/baseline. It needs no download. In every row the learner has learnt
# enough that it fails the gate if it ignores its feedback.
name: gate
runs: 64
regret_error: 0.002
oracle: {use: auto, effort: 0.03}
instances:
  - name: clustered
    graph: clustered:60,180
    weights: influencers:0.15,0.4,0.04
    features: node2vec:4
    k: 4
    rounds: 100
    learners: [{use: imlinucb-tabular, c: 0.3}, {use: cucb, radius_scale: 0.2}, epsilon-greedy, {use: cts, beta: 5},
               {use: bcucb-t, radius_scale: 0.02}, {use: dilinucb, c: 0.01}, imfb, empirical-bayes]
  - name: grid                # its degrees say little about the best seeds
    graph: grid:36
    weights: linear:3,0.2
    k: 4
    rounds: 100
    learners: [{use: imlinucb, c: 1}, lints, {use: vac2-ucb, radius_scale: 0.01}]
  - name: bar                 # exact regret, and the theorem's radii
    graph: bar:6
    weights: linear:2,0.3
    k: 1
    rounds: 5000
    learners: [imlinucb, imlinucb-tabular]
expect:
  - {lower: empirical-bayes, higher: cucb}
  - {lower: imlinucb, higher: imlinucb-tabular, instance: bar}
