# Written by `oimbench tune`. Each tuned setting is the best of 9 candidates, by the mean of 1 run(s).
name: "arena"
runs: 4
rng_seed: 1
instance_seed: 1
regret_error: 0.001
instances:
  - name: "ego linear"
    k: 10
    rounds: 1000
    graph: "facebook-ego0"
    weights: "linear:10"
    learners:
      - {use: "empirical-bayes", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.003, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: c
      - {use: "imlinucb-tabular", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.0238, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.00398, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "epsilon-greedy", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.1, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: decay
      - {use: "cts", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cts", label: "cts tuned", alpha: 0.318, beta: 11.2, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "lints", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "lints", label: "lints tuned", sigma: 0.0398, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "bcucb-t", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.000158, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: radius_scale
      - {use: "vac2-ucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.0001, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: radius_scale
      - {use: "dilinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.000251, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", label: "imfb tuned", alpha: 0.00353, ridge: 0.306, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "random", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "max-degree", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "clairvoyant", oracle: {use: "auto", effort: 0.4, warm: 1}}
  - name: "ego uniform"
    k: 10
    rounds: 1000
    graph: "facebook-ego0"
    weights: "uniform:0,0.1"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.00752, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb-tabular", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.0475, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.00199, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "epsilon-greedy", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.496, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cts", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cts", label: "cts tuned", alpha: 0.318, beta: 11.2, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "lints", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "lints", label: "lints tuned", sigma: 0.158, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "bcucb-t", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.0001, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: radius_scale
      - {use: "vac2-ucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.00159, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "dilinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.000251, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", label: "imfb tuned", alpha: 0.0238, ridge: 1.1, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "random", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "max-degree", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "clairvoyant", oracle: {use: "auto", effort: 0.4, warm: 1}}
  - name: "ego wc"
    k: 10
    rounds: 1000
    graph: "facebook-ego0"
    weights: "wc"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.0189, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb-tabular", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.003, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: c
      - {use: "cucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.00199, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "epsilon-greedy", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.496, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cts", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cts", label: "cts tuned", alpha: 0.318, beta: 11.2, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "lints", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "lints", label: "lints tuned", sigma: 0.02, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "bcucb-t", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.000158, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: radius_scale
      - {use: "vac2-ucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.000158, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: radius_scale
      - {use: "dilinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.0159, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", label: "imfb tuned", alpha: 0.059, ridge: 3, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: ridge
      - {use: "random", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "max-degree", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "clairvoyant", oracle: {use: "auto", effort: 0.4, warm: 1}}
  - name: "ego trivalency"
    k: 10
    rounds: 1000
    graph: "facebook-ego0"
    weights: "trivalency"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.119, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb-tabular", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.0238, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.00398, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "epsilon-greedy", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 5.48, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cts", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cts", label: "cts tuned", alpha: 0.511, beta: 30.6, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "lints", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "lints", label: "lints tuned", sigma: 0.02, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "bcucb-t", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.000251, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "vac2-ucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.00158, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "dilinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.000251, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", label: "imfb tuned", alpha: 0.00353, ridge: 0.306, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "random", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "max-degree", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "clairvoyant", oracle: {use: "auto", effort: 0.4, warm: 1}}
  - name: "ego influencers"
    k: 10
    rounds: 1000
    graph: "facebook-ego0"
    weights: "influencers:0.05,0.3,0.02"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.0474, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb-tabular", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.0948, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.002, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "epsilon-greedy", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.1, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: decay
      - {use: "cts", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cts", label: "cts tuned", alpha: 0.12, beta: 3.35, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: alpha
      - {use: "lints", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "lints", label: "lints tuned", sigma: 0.0792, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "bcucb-t", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.0001, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: radius_scale
      - {use: "vac2-ucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.0251, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "dilinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.000251, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", label: "imfb tuned", alpha: 0.0316, ridge: 0.01, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: ridge
      - {use: "random", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "max-degree", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "clairvoyant", oracle: {use: "auto", effort: 0.4, warm: 1}}
  - name: "email linear"
    k: 10
    rounds: 500
    graph: "email-eu-core"
    weights: "linear:10,0.025"
    learners:
      - {use: "empirical-bayes", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.00475, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: c
      - {use: "imlinucb-tabular", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.00424, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.00141, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: radius_scale
      - {use: "epsilon-greedy", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.496, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cts", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cts", label: "cts tuned", alpha: 0.511, beta: 30.6, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "lints", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "lints", label: "lints tuned", sigma: 0.01, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: sigma
      - {use: "bcucb-t", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.000251, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "vac2-ucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.0001, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: radius_scale
      - {use: "dilinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.000251, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", label: "imfb tuned", alpha: 0.059, ridge: 3, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: ridge
      - {use: "random", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "max-degree", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "clairvoyant", oracle: {use: "auto", effort: 0.4, warm: 1}}
  - name: "email uniform"
    k: 10
    rounds: 500
    graph: "email-eu-core"
    weights: "uniform:0,0.05"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.119, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb-tabular", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.00424, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.001, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: radius_scale
      - {use: "epsilon-greedy", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.1, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: decay
      - {use: "cts", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cts", label: "cts tuned", alpha: 0.511, beta: 30.6, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "lints", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "lints", label: "lints tuned", sigma: 0.0792, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "bcucb-t", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.000158, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: radius_scale
      - {use: "vac2-ucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.0001, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: radius_scale
      - {use: "dilinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.000999, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", label: "imfb tuned", alpha: 0.0238, ridge: 1.1, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "random", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "max-degree", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "clairvoyant", oracle: {use: "auto", effort: 0.4, warm: 1}}
  - name: "email wc"
    k: 10
    rounds: 500
    graph: "email-eu-core"
    weights: "wc"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.0189, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb-tabular", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.003, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: c
      - {use: "cucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.00141, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: radius_scale
      - {use: "epsilon-greedy", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.1, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: decay
      - {use: "cts", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cts", label: "cts tuned", alpha: 0.233, beta: 30.6, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "lints", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "lints", label: "lints tuned", sigma: 0.02, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "bcucb-t", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.000251, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "vac2-ucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.000631, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "dilinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.001, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", label: "imfb tuned", alpha: 0.0115, ridge: 0.306, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "random", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "max-degree", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "clairvoyant", oracle: {use: "auto", effort: 0.4, warm: 1}}
  - name: "email trivalency"
    k: 10
    rounds: 500
    graph: "email-eu-core"
    weights: "trivalency"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.00754, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb-tabular", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.0119, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.00398, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "epsilon-greedy", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 2.46, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cts", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cts", label: "cts tuned", alpha: 0.172, beta: 3.13, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "lints", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "lints", label: "lints tuned", sigma: 0.0141, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: sigma
      - {use: "bcucb-t", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.000631, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "vac2-ucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.0001, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: radius_scale
      - {use: "dilinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.00398, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", label: "imfb tuned", alpha: 0.059, ridge: 0.838, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "random", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "max-degree", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "clairvoyant", oracle: {use: "auto", effort: 0.4, warm: 1}}
  - name: "email influencers"
    k: 10
    rounds: 500
    graph: "email-eu-core"
    weights: "influencers:0.05,0.15,0.01"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.00754, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb-tabular", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.00596, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.002, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "epsilon-greedy", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.1, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: decay
      - {use: "cts", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cts", label: "cts tuned", alpha: 0.233, beta: 30.6, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "lints", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "lints", label: "lints tuned", sigma: 0.158, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "bcucb-t", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.0001, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: radius_scale
      - {use: "vac2-ucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.00398, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "dilinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.000251, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", label: "imfb tuned", alpha: 0.00325, ridge: 0.01, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: ridge
      - {use: "random", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "max-degree", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "clairvoyant", oracle: {use: "auto", effort: 0.4, warm: 1}}
  - name: "nethept linear"
    k: 10
    rounds: 200
    graph: "nethept"
    weights: "linear:10"
    learners:
      - {use: "empirical-bayes", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.0189, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb-tabular", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.0119, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.0158, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "epsilon-greedy", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.1, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: decay
      - {use: "cts", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cts", label: "cts tuned", alpha: 1.51, beta: 300, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: beta
      - {use: "lints", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "lints", label: "lints tuned", sigma: 0.0398, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "bcucb-t", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.00398, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "vac2-ucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.000631, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "dilinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.000251, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", label: "imfb tuned", alpha: 0.336, ridge: 0.35, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "random", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "max-degree", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "clairvoyant", oracle: {use: "auto", effort: 0.4, warm: 1}}
  - name: "nethept uniform"
    k: 10
    rounds: 200
    graph: "nethept"
    weights: "uniform:0,0.1"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.119, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb-tabular", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.0119, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.0158, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "epsilon-greedy", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.496, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cts", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cts", label: "cts tuned", alpha: 0.511, beta: 30.6, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "lints", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "lints", label: "lints tuned", sigma: 0.0398, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "bcucb-t", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.01, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "vac2-ucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.000631, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "dilinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "dilinucb", label: "dilinucb tuned", c: 0.000251, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", label: "imfb tuned", alpha: 0.336, ridge: 0.35, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "random", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "max-degree", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "clairvoyant", oracle: {use: "auto", effort: 0.4, warm: 1}}
  - name: "nethept wc"
    k: 10
    rounds: 200
    graph: "nethept"
    weights: "wc"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.003, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: c
      - {use: "imlinucb-tabular", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.003, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: c
      - {use: "cucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.251, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "epsilon-greedy", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.1, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: decay
      - {use: "cts", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cts", label: "cts tuned", alpha: 1.51, beta: 300, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: beta
      - {use: "lints", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "lints", label: "lints tuned", sigma: 0.0792, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "bcucb-t", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.00999, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "vac2-ucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.000251, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "dilinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "dilinucb", label: "dilinucb tuned", c: 3.97e-06, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", label: "imfb tuned", alpha: 0.0115, ridge: 0.306, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "random", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "max-degree", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "clairvoyant", oracle: {use: "auto", effort: 0.4, warm: 1}}
  - name: "nethept trivalency"
    k: 10
    rounds: 200
    graph: "nethept"
    weights: "trivalency"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.0475, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb-tabular", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.0119, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.0316, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "epsilon-greedy", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.1, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: decay
      - {use: "cts", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cts", label: "cts tuned", alpha: 0.511, beta: 30.6, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "lints", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "lints", label: "lints tuned", sigma: 0.158, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "bcucb-t", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.01, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "vac2-ucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.0001, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: radius_scale
      - {use: "dilinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "dilinucb", label: "dilinucb tuned", c: 3.97e-06, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", label: "imfb tuned", alpha: 0.336, ridge: 0.35, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "random", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "max-degree", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "clairvoyant", oracle: {use: "auto", effort: 0.4, warm: 1}}
  - name: "nethept influencers"
    k: 10
    rounds: 200
    graph: "nethept"
    weights: "influencers:0.05,0.4,0.02"
    features: "node2vec:10"
    learners:
      - {use: "empirical-bayes", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb", label: "imlinucb tuned", c: 0.00475, oracle: {use: "auto", effort: 0.4, warm: 1}}  # at the edge of its range: c
      - {use: "imlinucb-tabular", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imlinucb-tabular", label: "imlinucb-tabular tuned", c: 0.0475, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cucb", label: "cucb tuned", radius_scale: 0.00792, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "epsilon-greedy", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "epsilon-greedy", label: "epsilon-greedy tuned", decay: 0.496, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cts", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "cts", label: "cts tuned", alpha: 0.172, beta: 3.13, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "lints", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "lints", label: "lints tuned", sigma: 0.0398, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "bcucb-t", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "bcucb-t", label: "bcucb-t tuned", radius_scale: 0.000631, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "vac2-ucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "vac2-ucb", label: "vac2-ucb tuned", radius_scale: 0.000631, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "dilinucb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "dilinucb", label: "dilinucb tuned", c: 1.58e-05, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "imfb", label: "imfb tuned", alpha: 0.00353, ridge: 0.306, oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "random", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "max-degree", oracle: {use: "auto", effort: 0.4, warm: 1}}
      - {use: "clairvoyant", oracle: {use: "auto", effort: 0.4, warm: 1}}
