# The test adds the catalogue's learners to the first instance, and its oracles to the second.
rounds: 80
runs: 1
regret_error: 0.05
instances:
  # Long enough for each learner to learn with its defaults.
  - {name: learners, graph: "bar:6", weights: "linear:2,0.3", k: 1, rounds: 100000}
  - {name: oracles, graph: "clustered:40,120", weights: "linear:3,0.15", k: 3, rounds: 20}
  # The warm oracle at its full effort, under weights that stand, drift, jump and shake.
  - name: small cascades
    graph: clustered:150,600
    weights: uniform:0,0.2
    k: 10
    rounds: 150
    learners: &moving
      - {use: cucb, radius_scale: 0.3}
      - {use: imlinucb-tabular, c: 0.1}
      - epsilon-greedy
      - {use: cts, beta: 10}
  - {name: giants, graph: "communities:200,20,5,15", weights: "uniform:0,0.6", k: 3, rounds: 60, learners: *moving}
  - {name: chains, graph: "line:120", weights: "uniform:0.8,1", k: 9, rounds: 60, learners: *moving}
  - {name: spare seeds, graph: "tree:40", weights: "uniform:0.5,1", k: 20, rounds: 40, learners: *moving}
  - {name: old samples, graph: "grid:36", weights: "uniform:0,0.3", k: 4, rounds: 1100, learners: [clairvoyant]}
  - {name: few seeds, graph: "clustered:60,150", weights: "uniform:0,0.1", k: 2, learners: [{use: cucb, radius_scale: 0.3}]}
  - {name: large stakes, graph: "grid:36", weights: "uniform:0,0.3", k: 8, learners: [epsilon-greedy]}
  - {name: falls, graph: "tree:100", weights: "constant:0.1", k: 10, learners: [tinkerer]}
  - {name: rises, graph: "tree:400", weights: "constant:0.1", k: 10, learners: [tinkerer]}
