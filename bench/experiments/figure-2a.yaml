# Figure 2a of Wen et al. (2017). The calibrated c is omega sqrt(|E|) + c + c_per_node L.
# Its two constants are fitted: they are the best of calibrate-2a, which sees only the stars with omega = 0.8.
name: figure-2a
rounds: 10000
runs: 40
oracle: exact
learners:
  - {use: imlinucb-tabular, label: theorem}
instances:
  - name: omega 0.8
    graph: &graphs [star:8, star:12, star:16, star:20, star:24, star:28, star:32,
                    ray:8, ray:12, ray:16, ray:20, ray:24, ray:28, ray:32]
    weights: constant:0.8
    k: 1
    learners:
      - &calibrated {use: imlinucb-tabular, label: calibrated, c_per_root_arc: 0.8, c: 2.6, c_per_node: 0.045}
  - name: omega 0.7
    graph: *graphs
    weights: constant:0.7
    k: 1
    learners:
      - {<<: *calibrated, c_per_root_arc: 0.7}
