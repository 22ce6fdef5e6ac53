# Figure 2b of Wen et al. (2017), with controls.
# The calibrated constants are fitted: calibrate-2b finds those that end nearest to the published curves.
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
  - {use: cucb, label: "CUCB, calibrated", radius_scale: 0.75}
  - {use: imlinucb, label: "IMLinUCB, calibrated", c: 33}
  - {use: imlinucb, label: "IMLinUCB, one constant feature", features: constant}
  - random
  - clairvoyant
