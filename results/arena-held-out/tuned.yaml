# Written by `oimbench tune`. Each tuned setting is the best of 9 candidates, by the mean of 1 run(s).
name: "arena-held-out"
runs: 3
rng_seed: 1
instance_seed: 2
regret_error: 0.001
rounds: 300
oracle: {use: "auto", effort: 0.4}
instances:
  - name: "grqc linear"
    k: 10
    graph: "ca-grqc"
    weights: "linear:6"
    learners:
      - {use: "empirical-bayes"}
      - {use: "imlinucb"}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.0539}
      - {use: "imlinucb-tabular"}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.0475}
      - {use: "cucb"}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.00141}  # at the edge of its range: radius_scale
      - {use: "epsilon-greedy"}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 5.48}
      - {use: "cts"}
      - {use: "cts", label: "cts tuned", alpha: 0.318, beta: 11.2}
      - {use: "lints"}
      - {use: "lints", label: "lints tuned", sigma: 0.158}
      - {use: "bcucb-t"}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.000113}  # at the edge of its range: radius_scale
      - {use: "vac2-ucb"}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.000631}
      - {use: "dilinucb"}
      - {use: "dilinucb", label: "dilinucb tuned", c: 4.82e-06}
      - {use: "imfb"}
      - {use: "imfb", label: "imfb tuned", alpha: 0.00568, ridge: 0.112}
      - {use: "random"}
      - {use: "max-degree"}
      - {use: "clairvoyant"}
  - name: "grqc uniform"
    k: 10
    graph: "ca-grqc"
    weights: "uniform:0,0.1"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes"}
      - {use: "imlinucb"}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.0189}
      - {use: "imlinucb-tabular"}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.0475}
      - {use: "cucb"}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.0158}
      - {use: "epsilon-greedy"}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 2.46}
      - {use: "cts"}
      - {use: "cts", label: "cts tuned", alpha: 0.318, beta: 11.2}
      - {use: "lints"}
      - {use: "lints", label: "lints tuned", sigma: 0.022}
      - {use: "bcucb-t"}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.000113}  # at the edge of its range: radius_scale
      - {use: "vac2-ucb"}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.000158}  # at the edge of its range: radius_scale
      - {use: "dilinucb"}
      - {use: "dilinucb", label: "dilinucb tuned", c: 1.58e-05}
      - {use: "imfb"}
      - {use: "imfb", label: "imfb tuned", alpha: 0.00325, ridge: 0.01}  # at the edge of its range: ridge
      - {use: "random"}
      - {use: "max-degree"}
      - {use: "clairvoyant"}
  - name: "grqc wc"
    k: 10
    graph: "ca-grqc"
    weights: "wc"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes"}
      - {use: "imlinucb"}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.0539}
      - {use: "imlinucb-tabular"}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.00657}
      - {use: "cucb"}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.00141}  # at the edge of its range: radius_scale
      - {use: "epsilon-greedy"}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.496}
      - {use: "cts"}
      - {use: "cts", label: "cts tuned", alpha: 0.12, beta: 3.35}  # at the edge of its range: alpha
      - {use: "lints"}
      - {use: "lints", label: "lints tuned", sigma: 0.0398}
      - {use: "bcucb-t"}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.0001}  # at the edge of its range: radius_scale
      - {use: "vac2-ucb"}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.000631}
      - {use: "dilinucb"}
      - {use: "dilinucb", label: "dilinucb tuned", c: 1.58e-05}
      - {use: "imfb"}
      - {use: "imfb", label: "imfb tuned", alpha: 0.00132, ridge: 0.0335}  # at the edge of its range: alpha
      - {use: "random"}
      - {use: "max-degree"}
      - {use: "clairvoyant"}
  - name: "grqc trivalency"
    k: 10
    graph: "ca-grqc"
    weights: "trivalency"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes"}
      - {use: "imlinucb"}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.0474}
      - {use: "imlinucb-tabular"}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.0238}
      - {use: "cucb"}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.0022}
      - {use: "epsilon-greedy"}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.223}
      - {use: "cts"}
      - {use: "cts", label: "cts tuned", alpha: 0.511, beta: 8.55}
      - {use: "lints"}
      - {use: "lints", label: "lints tuned", sigma: 0.02}
      - {use: "bcucb-t"}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.000251}
      - {use: "vac2-ucb"}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.00398}
      - {use: "dilinucb"}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.00398}
      - {use: "imfb"}
      - {use: "imfb", label: "imfb tuned", alpha: 0.00353, ridge: 0.306}
      - {use: "random"}
      - {use: "max-degree"}
      - {use: "clairvoyant"}
  - name: "grqc influencers"
    k: 10
    graph: "ca-grqc"
    weights: "influencers:0.1,0.25,0.02"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes"}
      - {use: "imlinucb"}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.0189}
      - {use: "imlinucb-tabular"}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.0475}
      - {use: "cucb"}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.001}  # at the edge of its range: radius_scale
      - {use: "epsilon-greedy"}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 1.24}
      - {use: "cts"}
      - {use: "cts", label: "cts tuned", alpha: 0.12, beta: 3.35}  # at the edge of its range: alpha
      - {use: "lints"}
      - {use: "lints", label: "lints tuned", sigma: 0.0398}
      - {use: "bcucb-t"}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.000113}  # at the edge of its range: radius_scale
      - {use: "vac2-ucb"}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.000251}
      - {use: "dilinucb"}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.000251}
      - {use: "imfb"}
      - {use: "imfb", label: "imfb tuned", alpha: 0.0316, ridge: 0.01}  # at the edge of its range: ridge
      - {use: "random"}
      - {use: "max-degree"}
      - {use: "clairvoyant"}
  - name: "clustered linear"
    k: 5
    rounds: 600
    graph: "clustered:600,3000"
    weights: "linear:6"
    learners:
      - {use: "empirical-bayes"}
      - {use: "imlinucb"}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.0539}
      - {use: "imlinucb-tabular"}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.00424}
      - {use: "cucb"}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.001}  # at the edge of its range: radius_scale
      - {use: "epsilon-greedy"}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.149}  # at the edge of its range: decay
      - {use: "cts"}
      - {use: "cts", label: "cts tuned", alpha: 0.511, beta: 30.6}
      - {use: "lints"}
      - {use: "lints", label: "lints tuned", sigma: 0.0141}  # at the edge of its range: sigma
      - {use: "bcucb-t"}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.000631}
      - {use: "vac2-ucb"}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.00398}
      - {use: "dilinucb"}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.000251}
      - {use: "imfb"}
      - {use: "imfb", label: "imfb tuned", alpha: 0.0115, ridge: 0.306}
      - {use: "random"}
      - {use: "max-degree"}
      - {use: "clairvoyant"}
  - name: "clustered uniform"
    k: 5
    rounds: 600
    graph: "clustered:600,3000"
    weights: "uniform:0,0.1"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes"}
      - {use: "imlinucb"}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.299}
      - {use: "imlinucb-tabular"}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.00596}
      - {use: "cucb"}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.001}  # at the edge of its range: radius_scale
      - {use: "epsilon-greedy"}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.496}
      - {use: "cts"}
      - {use: "cts", label: "cts tuned", alpha: 0.233, beta: 30.6}
      - {use: "lints"}
      - {use: "lints", label: "lints tuned", sigma: 0.022}
      - {use: "bcucb-t"}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.0001}  # at the edge of its range: radius_scale
      - {use: "vac2-ucb"}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.000631}
      - {use: "dilinucb"}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.000251}
      - {use: "imfb"}
      - {use: "imfb", label: "imfb tuned", alpha: 0.0115, ridge: 0.306}
      - {use: "random"}
      - {use: "max-degree"}
      - {use: "clairvoyant"}
  - name: "clustered wc"
    k: 5
    rounds: 600
    graph: "clustered:600,3000"
    weights: "wc"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes"}
      - {use: "imlinucb"}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.00339}  # at the edge of its range: c
      - {use: "imlinucb-tabular"}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.00596}
      - {use: "cucb"}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.0011}  # at the edge of its range: radius_scale
      - {use: "epsilon-greedy"}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.1}  # at the edge of its range: decay
      - {use: "cts"}
      - {use: "cts", label: "cts tuned", alpha: 1.51, beta: 300}  # at the edge of its range: beta
      - {use: "lints"}
      - {use: "lints", label: "lints tuned", sigma: 0.01}  # at the edge of its range: sigma
      - {use: "bcucb-t"}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.000113}  # at the edge of its range: radius_scale
      - {use: "vac2-ucb"}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.000631}
      - {use: "dilinucb"}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.000999}
      - {use: "imfb"}
      - {use: "imfb", label: "imfb tuned", alpha: 0.00353, ridge: 0.306}
      - {use: "random"}
      - {use: "max-degree"}
      - {use: "clairvoyant"}
  - name: "clustered trivalency"
    k: 5
    rounds: 600
    graph: "clustered:600,3000"
    weights: "trivalency"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes"}
      - {use: "imlinucb"}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.0189}
      - {use: "imlinucb-tabular"}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.0262}
      - {use: "cucb"}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.00398}
      - {use: "epsilon-greedy"}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.1}  # at the edge of its range: decay
      - {use: "cts"}
      - {use: "cts", label: "cts tuned", alpha: 2.46, beta: 300}  # at the edge of its range: beta
      - {use: "lints"}
      - {use: "lints", label: "lints tuned", sigma: 0.0141}  # at the edge of its range: sigma
      - {use: "bcucb-t"}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.0001}  # at the edge of its range: radius_scale
      - {use: "vac2-ucb"}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.000631}
      - {use: "dilinucb"}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.000251}
      - {use: "imfb"}
      - {use: "imfb", label: "imfb tuned", alpha: 0.0181, ridge: 1.59}
      - {use: "random"}
      - {use: "max-degree"}
      - {use: "clairvoyant"}
  - name: "clustered influencers"
    k: 5
    rounds: 600
    graph: "clustered:600,3000"
    weights: "influencers:0.1,0.25,0.02"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes"}
      - {use: "imlinucb"}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.0474}
      - {use: "imlinucb-tabular"}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.00599}
      - {use: "cucb"}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.00141}  # at the edge of its range: radius_scale
      - {use: "epsilon-greedy"}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.1}  # at the edge of its range: decay
      - {use: "cts"}
      - {use: "cts", label: "cts tuned", alpha: 0.318, beta: 11.2}
      - {use: "lints"}
      - {use: "lints", label: "lints tuned", sigma: 0.0398}
      - {use: "bcucb-t"}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.000286}
      - {use: "vac2-ucb"}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.01}
      - {use: "dilinucb"}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.000251}
      - {use: "imfb"}
      - {use: "imfb", label: "imfb tuned", alpha: 0.00568, ridge: 0.112}
      - {use: "random"}
      - {use: "max-degree"}
      - {use: "clairvoyant"}
