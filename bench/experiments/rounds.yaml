# The time of a round for the learners that people compare. Run it with --threads 1, and read timing.csv.
name: rounds
runs: 3
instances:
  - {name: facebook-ego0, graph: facebook-ego0, weights: "uniform:0,0.1", k: 10, rounds: 2000}
  - {name: congress, graph: congress, k: 10, rounds: 1000}
  - {name: nethept, graph: nethept, weights: wc, k: 50, rounds: 500}
  - {name: epinions, graph: epinions, weights: wc, k: 50, rounds: 200}
learners: [cucb, empirical-bayes, {use: imlinucb-tabular, c: 0.05}, epsilon-greedy, {use: cts, beta: 20}]
