# The search behind figure-2b's fitted constants.
name: calibrate-2b
rounds: 5000
runs: 2
rng_seed: 2
instances:
  - {name: facebook, graph: facebook-ego0, weights: "uniform:0,0.1", features: node2vec:10, k: 10}
learners:
  - {use: cucb, radius_scale: [0.7, 0.75, 0.8]}
  - {use: imlinucb, c: [30, 33, 35]}
