# What `make compare` holds against results/baseline. It needs no download. Each row's regret varies little
# enough from run to run that a rise of a fifth stands out.
name: gate
rounds: 200
runs: 24
regret_error: 0.002
oracle: {use: auto, effort: 0.1}
instances:
  - name: clustered
    graph: clustered:100,400
    weights: linear:4,0.1
    k: 4
    learners: [imlinucb, cucb, cts, bcucb-t, vac2-ucb, dilinucb, imfb, {use: epsilon-greedy, epsilon: 0.5}]
  - name: star
    graph: star:12
    weights: constant:0.8
    k: 1
    rounds: 10000
    learners: [imlinucb-tabular]
expect:
  - {lower: imlinucb, higher: cucb}
