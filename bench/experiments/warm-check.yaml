# Does the warm path of the oracle auto change the science? Each learner plays with it and without it.
name: warm-check
rounds: 5000
runs: 5
instances:
  - {name: facebook, graph: facebook-ego0, weights: "uniform:0,0.1", features: node2vec:10, k: 10}
learners:
  - {use: imlinucb, label: imlinucb warm}
  - {use: imlinucb, label: imlinucb cold, oracle: &cold {warm: 0}}
  - {use: cucb, label: cucb warm}
  - {use: cucb, label: cucb cold, oracle: *cold}
  - {use: epsilon-greedy, label: epsilon-greedy warm}
  - {use: epsilon-greedy, label: epsilon-greedy cold, oracle: *cold}
