# The search behind figure-2a's two fitted constants. It sees 7 of the 28 published points.
# The winner has the least sum of squared log ratios to them.
name: calibrate-2a
rounds: 10000
runs: 10
rng_seed: 2
oracle: exact
instances:
  - graph: [star:8, star:12, star:16, star:20, star:24, star:28, star:32]
    weights: constant:0.8
    k: 1
learners:
  - use: imlinucb-tabular
    c_per_root_arc: 0.8
    c: [2.0, 2.1, 2.2, 2.3, 2.4, 2.5, 2.6, 2.7, 2.8, 2.9, 3.0]
    c_per_node: [0.03, 0.035, 0.04, 0.045, 0.05, 0.055, 0.06, 0.065, 0.07]
