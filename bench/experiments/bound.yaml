# Regret where all of Theorem 2's conditions hold: exactly linear weights, an exact oracle, the theorem's c.
name: bound
rounds: 100000
runs: 6
oracle: exact
learners: [imlinucb]
instances:
  - name: horizon n
    graph: star:8
    weights: linear:2,0.4
    k: 1
    rounds: [1000, 10000, 100000, 1000000]
    learners: [imlinucb-tabular]
  - name: dimension d
    graph: star:32
    weights: ["linear:2,0.15", "linear:4,0.15", "linear:8,0.15", "linear:16,0.15"]
    k: 1
  - name: nodes L
    graph: [star:8, star:16, star:32, star:64, star:128]
    weights: linear:4,0.25
    k: 1
