# Figure 2b of Wen et al. (2017), with controls.
# The calibrated constants are fitted: a straight line through calibrate-2b meets the published final regret at each.
name: figure-2b
rounds: 5000
runs: 10
instances:
  - name: facebook
    graph: facebook-ego0
    stand_in: clustered:333,2519
    weights: uniform:0,0.1
    features: node2vec:10
    k: 10
learners:
  - {use: cucb, label: CUCB}
  - {use: imlinucb, label: IMLinUCB}
  - {use: cucb, label: "CUCB, calibrated", radius_scale: 0.87}
  - {use: imlinucb, label: "IMLinUCB, calibrated", c: 35}
  - {use: imlinucb, label: "IMLinUCB, one constant feature", features: constant}
  - random
  - clairvoyant
