# Written by `oimbench tune`. Each tuned setting is the best of 9 candidates, by the mean of 1 run(s).
name: "arena"
runs: 4
rng_seed: 1
instance_seed: 1
regret_error: 0.001
rounds: 1000
oracle: {use: "auto", effort: 0.4}
instances:
  - name: "ego linear"
    k: 10
    graph: "facebook-ego0"
    weights: "linear:10"
    learners:
      - {use: "empirical-bayes"}
      - {use: "imlinucb"}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.0189}
      - {use: "imlinucb-tabular"}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.0237}
      - {use: "cucb"}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.00141}  # at the edge of its range: radius_scale
      - {use: "epsilon-greedy"}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.1}  # at the edge of its range: decay
      - {use: "cts"}
      - {use: "cts", label: "cts tuned", alpha: 0.12, beta: 3.35}  # at the edge of its range: alpha
      - {use: "lints"}
      - {use: "lints", label: "lints tuned", sigma: 0.0792}
      - {use: "bcucb-t"}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.000113}  # at the edge of its range: radius_scale
      - {use: "vac2-ucb"}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.0001}  # at the edge of its range: radius_scale
      - {use: "dilinucb"}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.000251}
      - {use: "imfb"}
      - {use: "imfb", label: "imfb tuned", alpha: 0.162, ridge: 0.0979}
      - {use: "random"}
      - {use: "max-degree"}
      - {use: "clairvoyant"}
  - name: "ego uniform"
    k: 10
    graph: "facebook-ego0"
    weights: "uniform:0,0.1"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes"}
      - {use: "imlinucb"}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.00856}
      - {use: "imlinucb-tabular"}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.0262}
      - {use: "cucb"}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.00199}
      - {use: "epsilon-greedy"}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.496}
      - {use: "cts"}
      - {use: "cts", label: "cts tuned", alpha: 0.318, beta: 11.2}
      - {use: "lints"}
      - {use: "lints", label: "lints tuned", sigma: 0.158}
      - {use: "bcucb-t"}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.0001}  # at the edge of its range: radius_scale
      - {use: "vac2-ucb"}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.00159}
      - {use: "dilinucb"}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.000251}
      - {use: "imfb"}
      - {use: "imfb", label: "imfb tuned", alpha: 0.0238, ridge: 1.1}
      - {use: "random"}
      - {use: "max-degree"}
      - {use: "clairvoyant"}
  - name: "ego wc"
    k: 10
    graph: "facebook-ego0"
    weights: "wc"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes"}
      - {use: "imlinucb"}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.0189}
      - {use: "imlinucb-tabular"}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.00329}  # at the edge of its range: c
      - {use: "cucb"}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.00199}
      - {use: "epsilon-greedy"}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.496}
      - {use: "cts"}
      - {use: "cts", label: "cts tuned", alpha: 0.318, beta: 11.2}
      - {use: "lints"}
      - {use: "lints", label: "lints tuned", sigma: 0.02}
      - {use: "bcucb-t"}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.000158}  # at the edge of its range: radius_scale
      - {use: "vac2-ucb"}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.000158}  # at the edge of its range: radius_scale
      - {use: "dilinucb"}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.0192}
      - {use: "imfb"}
      - {use: "imfb", label: "imfb tuned", alpha: 0.059, ridge: 3}  # at the edge of its range: ridge
      - {use: "random"}
      - {use: "max-degree"}
      - {use: "clairvoyant"}
  - name: "ego trivalency"
    k: 10
    graph: "facebook-ego0"
    weights: "trivalency"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes"}
      - {use: "imlinucb"}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.119}
      - {use: "imlinucb-tabular"}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.0238}
      - {use: "cucb"}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.0022}
      - {use: "epsilon-greedy"}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 1.24}
      - {use: "cts"}
      - {use: "cts", label: "cts tuned", alpha: 0.511, beta: 30.6}
      - {use: "lints"}
      - {use: "lints", label: "lints tuned", sigma: 0.011}  # at the edge of its range: sigma
      - {use: "bcucb-t"}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.000113}  # at the edge of its range: radius_scale
      - {use: "vac2-ucb"}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.00158}
      - {use: "dilinucb"}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.000251}
      - {use: "imfb"}
      - {use: "imfb", label: "imfb tuned", alpha: 0.00353, ridge: 0.306}
      - {use: "random"}
      - {use: "max-degree"}
      - {use: "clairvoyant"}
  - name: "ego influencers"
    k: 10
    graph: "facebook-ego0"
    weights: "influencers:0.05,0.3,0.02"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes"}
      - {use: "imlinucb"}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.0474}
      - {use: "imlinucb-tabular"}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.0948}
      - {use: "cucb"}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.002}
      - {use: "epsilon-greedy"}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.1}  # at the edge of its range: decay
      - {use: "cts"}
      - {use: "cts", label: "cts tuned", alpha: 0.12, beta: 3.35}  # at the edge of its range: alpha
      - {use: "lints"}
      - {use: "lints", label: "lints tuned", sigma: 0.0873}
      - {use: "bcucb-t"}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.0001}  # at the edge of its range: radius_scale
      - {use: "vac2-ucb"}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.0251}
      - {use: "dilinucb"}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.000251}
      - {use: "imfb"}
      - {use: "imfb", label: "imfb tuned", alpha: 0.0316, ridge: 0.01}  # at the edge of its range: ridge
      - {use: "random"}
      - {use: "max-degree"}
      - {use: "clairvoyant"}
  - name: "email linear"
    k: 10
    rounds: 500
    graph: "email-eu-core"
    weights: "linear:10,0.025"
    learners:
      - {use: "empirical-bayes"}
      - {use: "imlinucb"}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.0475}
      - {use: "imlinucb-tabular"}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.00329}  # at the edge of its range: c
      - {use: "cucb"}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.002}
      - {use: "epsilon-greedy"}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.1}  # at the edge of its range: decay
      - {use: "cts"}
      - {use: "cts", label: "cts tuned", alpha: 0.511, beta: 30.6}
      - {use: "lints"}
      - {use: "lints", label: "lints tuned", sigma: 0.0398}
      - {use: "bcucb-t"}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.0001}  # at the edge of its range: radius_scale
      - {use: "vac2-ucb"}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.000251}
      - {use: "dilinucb"}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.000251}
      - {use: "imfb"}
      - {use: "imfb", label: "imfb tuned", alpha: 0.0115, ridge: 0.306}
      - {use: "random"}
      - {use: "max-degree"}
      - {use: "clairvoyant"}
  - name: "email uniform"
    k: 10
    rounds: 500
    graph: "email-eu-core"
    weights: "uniform:0,0.05"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes"}
      - {use: "imlinucb"}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.0539}
      - {use: "imlinucb-tabular"}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.00424}
      - {use: "cucb"}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.001}  # at the edge of its range: radius_scale
      - {use: "epsilon-greedy"}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.1}  # at the edge of its range: decay
      - {use: "cts"}
      - {use: "cts", label: "cts tuned", alpha: 0.511, beta: 30.6}
      - {use: "lints"}
      - {use: "lints", label: "lints tuned", sigma: 0.0792}
      - {use: "bcucb-t"}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.000113}  # at the edge of its range: radius_scale
      - {use: "vac2-ucb"}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.0001}  # at the edge of its range: radius_scale
      - {use: "dilinucb"}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.000999}
      - {use: "imfb"}
      - {use: "imfb", label: "imfb tuned", alpha: 0.0238, ridge: 1.1}
      - {use: "random"}
      - {use: "max-degree"}
      - {use: "clairvoyant"}
  - name: "email wc"
    k: 10
    rounds: 500
    graph: "email-eu-core"
    weights: "wc"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes"}
      - {use: "imlinucb"}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.0189}
      - {use: "imlinucb-tabular"}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.003}  # at the edge of its range: c
      - {use: "cucb"}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.0011}  # at the edge of its range: radius_scale
      - {use: "epsilon-greedy"}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.1}  # at the edge of its range: decay
      - {use: "cts"}
      - {use: "cts", label: "cts tuned", alpha: 0.233, beta: 30.6}
      - {use: "lints"}
      - {use: "lints", label: "lints tuned", sigma: 0.02}
      - {use: "bcucb-t"}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.000251}
      - {use: "vac2-ucb"}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.000286}
      - {use: "dilinucb"}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.001}
      - {use: "imfb"}
      - {use: "imfb", label: "imfb tuned", alpha: 0.0115, ridge: 0.306}
      - {use: "random"}
      - {use: "max-degree"}
      - {use: "clairvoyant"}
  - name: "email trivalency"
    k: 10
    rounds: 500
    graph: "email-eu-core"
    weights: "trivalency"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes"}
      - {use: "imlinucb"}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.00339}  # at the edge of its range: c
      - {use: "imlinucb-tabular"}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.0119}
      - {use: "cucb"}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.0022}
      - {use: "epsilon-greedy"}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 2.46}
      - {use: "cts"}
      - {use: "cts", label: "cts tuned", alpha: 0.172, beta: 3.13}
      - {use: "lints"}
      - {use: "lints", label: "lints tuned", sigma: 0.011}  # at the edge of its range: sigma
      - {use: "bcucb-t"}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.000631}
      - {use: "vac2-ucb"}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.0001}  # at the edge of its range: radius_scale
      - {use: "dilinucb"}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.00398}
      - {use: "imfb"}
      - {use: "imfb", label: "imfb tuned", alpha: 0.059, ridge: 0.838}
      - {use: "random"}
      - {use: "max-degree"}
      - {use: "clairvoyant"}
  - name: "email influencers"
    k: 10
    rounds: 500
    graph: "email-eu-core"
    weights: "influencers:0.05,0.15,0.01"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes"}
      - {use: "imlinucb"}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.00754}
      - {use: "imlinucb-tabular"}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.00657}
      - {use: "cucb"}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.002}
      - {use: "epsilon-greedy"}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.1}  # at the edge of its range: decay
      - {use: "cts"}
      - {use: "cts", label: "cts tuned", alpha: 0.233, beta: 30.6}
      - {use: "lints"}
      - {use: "lints", label: "lints tuned", sigma: 0.158}
      - {use: "bcucb-t"}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.0001}  # at the edge of its range: radius_scale
      - {use: "vac2-ucb"}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.0018}
      - {use: "dilinucb"}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.000251}
      - {use: "imfb"}
      - {use: "imfb", label: "imfb tuned", alpha: 0.00325, ridge: 0.01}  # at the edge of its range: ridge
      - {use: "random"}
      - {use: "max-degree"}
      - {use: "clairvoyant"}
  - name: "nethept linear"
    k: 10
    rounds: 200
    graph: "nethept"
    weights: "linear:10"
    learners:
      - {use: "empirical-bayes"}
      - {use: "imlinucb"}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.00475}  # at the edge of its range: c
      - {use: "imlinucb-tabular"}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.00596}
      - {use: "cucb"}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.0348}
      - {use: "epsilon-greedy"}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.1}  # at the edge of its range: decay
      - {use: "cts"}
      - {use: "cts", label: "cts tuned", alpha: 1.51, beta: 83.8}
      - {use: "lints"}
      - {use: "lints", label: "lints tuned", sigma: 0.02}
      - {use: "bcucb-t"}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.00398}
      - {use: "vac2-ucb"}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.00398}
      - {use: "dilinucb"}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.000251}
      - {use: "imfb"}
      - {use: "imfb", label: "imfb tuned", alpha: 0.336, ridge: 0.35}
      - {use: "random"}
      - {use: "max-degree"}
      - {use: "clairvoyant"}
  - name: "nethept uniform"
    k: 10
    rounds: 200
    graph: "nethept"
    weights: "uniform:0,0.1"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes"}
      - {use: "imlinucb"}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.0539}
      - {use: "imlinucb-tabular"}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.0119}
      - {use: "cucb"}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.0158}
      - {use: "epsilon-greedy"}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.496}
      - {use: "cts"}
      - {use: "cts", label: "cts tuned", alpha: 0.511, beta: 30.6}
      - {use: "lints"}
      - {use: "lints", label: "lints tuned", sigma: 0.0398}
      - {use: "bcucb-t"}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.01}
      - {use: "vac2-ucb"}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.000631}
      - {use: "dilinucb"}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.000251}
      - {use: "imfb"}
      - {use: "imfb", label: "imfb tuned", alpha: 0.336, ridge: 0.35}
      - {use: "random"}
      - {use: "max-degree"}
      - {use: "clairvoyant"}
  - name: "nethept wc"
    k: 10
    rounds: 200
    graph: "nethept"
    weights: "wc"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes"}
      - {use: "imlinucb"}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.003}  # at the edge of its range: c
      - {use: "imlinucb-tabular"}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.003}  # at the edge of its range: c
      - {use: "cucb"}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.251}
      - {use: "epsilon-greedy"}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.1}  # at the edge of its range: decay
      - {use: "cts"}
      - {use: "cts", label: "cts tuned", alpha: 1.51, beta: 300}  # at the edge of its range: beta
      - {use: "lints"}
      - {use: "lints", label: "lints tuned", sigma: 0.0792}
      - {use: "bcucb-t"}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.00999}
      - {use: "vac2-ucb"}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.000113}  # at the edge of its range: radius_scale
      - {use: "dilinucb"}
      - {use: "dilinucb", label: "dilinucb tuned", c: 4.82e-06}
      - {use: "imfb"}
      - {use: "imfb", label: "imfb tuned", alpha: 0.0115, ridge: 0.306}
      - {use: "random"}
      - {use: "max-degree"}
      - {use: "clairvoyant"}
  - name: "nethept trivalency"
    k: 10
    rounds: 200
    graph: "nethept"
    weights: "trivalency"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes"}
      - {use: "imlinucb"}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.0475}
      - {use: "imlinucb-tabular"}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.00657}
      - {use: "cucb"}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.0316}
      - {use: "epsilon-greedy"}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.1}  # at the edge of its range: decay
      - {use: "cts"}
      - {use: "cts", label: "cts tuned", alpha: 0.511, beta: 30.6}
      - {use: "lints"}
      - {use: "lints", label: "lints tuned", sigma: 0.158}
      - {use: "bcucb-t"}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.01}
      - {use: "vac2-ucb"}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.0001}  # at the edge of its range: radius_scale
      - {use: "dilinucb"}
      - {use: "dilinucb", label: "dilinucb tuned", c: 4.82e-06}
      - {use: "imfb"}
      - {use: "imfb", label: "imfb tuned", alpha: 0.336, ridge: 0.35}
      - {use: "random"}
      - {use: "max-degree"}
      - {use: "clairvoyant"}
  - name: "nethept influencers"
    k: 10
    rounds: 200
    graph: "nethept"
    weights: "influencers:0.05,0.4,0.02"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes"}
      - {use: "imlinucb"}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.00475}  # at the edge of its range: c
      - {use: "imlinucb-tabular"}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.0262}
      - {use: "cucb"}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.00792}
      - {use: "epsilon-greedy"}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.496}
      - {use: "cts"}
      - {use: "cts", label: "cts tuned", alpha: 0.172, beta: 3.13}
      - {use: "lints"}
      - {use: "lints", label: "lints tuned", sigma: 0.0398}
      - {use: "bcucb-t"}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.000631}
      - {use: "vac2-ucb"}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.000631}
      - {use: "dilinucb"}
      - {use: "dilinucb", label: "dilinucb tuned", c: 1.58e-05}
      - {use: "imfb"}
      - {use: "imfb", label: "imfb tuned", alpha: 0.00353, ridge: 0.306}
      - {use: "random"}
      - {use: "max-degree"}
      - {use: "clairvoyant"}
