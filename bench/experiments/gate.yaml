# What `make compare` holds against results/baseline. It needs no download. The horizons are short, so that each
# row's regret varies little from run to run, and a rise of a fifth stands out.
name: gate
rounds: 20
runs: 64
regret_error: 0.004
oracle: {use: auto, effort: 0.03}
instances:
  - name: clustered
    graph: clustered:120,480
    weights: uniform:0,0.2
    features: constant
    k: 16
    learners: [imlinucb, {use: cucb, radius_scale: 0.2}, epsilon-greedy, cts, lints, {use: bcucb-t, radius_scale: 0.02},
               {use: vac2-ucb, radius_scale: 0.01}, dilinucb, imfb, empirical-bayes]
  - name: star
    graph: star:12
    weights: linear:2,0.4
    k: 1
    rounds: 1000
    learners: [imlinucb, imlinucb-tabular]
expect:
  - {lower: empirical-bayes, higher: cucb}
  - {lower: imlinucb, higher: imlinucb-tabular, instance: star}
