# The search behind figure-2b's fitted constants.
name: calibrate-2b
rounds: 5000
runs: 8
rng_seed: 2
instances:
  - {name: facebook, graph: facebook-ego0, weights: "uniform:0,0.1", features: node2vec:10, k: 10}
learners:
  - {use: cucb, radius_scale: [0.8, 0.825, 0.85, 0.875, 0.9]}
  - {use: imlinucb, c: [28, 30, 32, 34, 36, 38]}
