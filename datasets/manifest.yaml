# Public graphs. Most state no licence, so they are downloaded and never redistributed.
# Arcs exclude self-loops and repeats. The digest is of node names, arcs and any probabilities, so a repacked copy passes too.
facebook: &facebook
  url: https://snap.stanford.edu/data/facebook_combined.txt.gz
  citation: SNAP; McAuley and Leskovec, NIPS 2012
  direction: undirected
  nodes: 4039
  arcs: 176468
  digest: 7e2d2084b289dea60e7b619cf6c1bcfa
facebook-ego0:
  <<: *facebook
  friends_of: 0  # without node 0 and without isolated nodes
  nodes: 333
  arcs: 5038
  digest: 94841d09117171aea14e8da9f1143b54
nethept:
  url: https://raw.githubusercontent.com/nd7141/influence-maximization/b57dc02f8019/graphdata/hep.txt
  citation: Chen, Wang and Yang, KDD 2009
  direction: undirected
  nodes: 15233
  arcs: 62752
  digest: 4d1ba93b68cd21dfff7c44a8d0398c02
netphy:
  url: https://raw.githubusercontent.com/nd7141/influence-maximization/b57dc02f8019/graphdata/phy.txt
  citation: Chen, Wang and Yang, KDD 2009
  direction: undirected
  first_row: counts  # the file has 77 rows fewer than its first line says
  nodes: 37154
  arcs: 348322
  digest: 77232708907c4cdeee2d2b650ea82ce7
wiki-vote:
  url: https://snap.stanford.edu/data/wiki-Vote.txt.gz
  citation: SNAP; Leskovec, Huttenlocher and Kleinberg, CHI 2010
  direction: directed
  nodes: 7115
  arcs: 103689
  digest: 311ceb779cfd94012d5f7d9fa8626b0d
ca-grqc:
  url: https://snap.stanford.edu/data/ca-GrQc.txt.gz
  citation: SNAP; Leskovec, Kleinberg and Faloutsos, TKDD 2007
  direction: undirected
  nodes: 5242
  arcs: 28968
  digest: 82d03540b6257e52f685b4d02cca2947
email-eu-core:
  url: https://snap.stanford.edu/data/email-Eu-core.txt.gz
  citation: SNAP; Yin, Benson, Leskovec and Gleich, KDD 2017
  direction: directed
  nodes: 1005
  arcs: 24929
  digest: 9e2e04d34727d12aa9b5a2316b06299d
epinions:
  url: https://snap.stanford.edu/data/soc-Epinions1.txt.gz
  citation: SNAP; Richardson, Agrawal and Domingos, ISWC 2003
  direction: directed
  nodes: 75879
  arcs: 508837
  digest: 34e86f05b3f533d1e5fe6a56f7249af5
congress:
  url: https://raw.githubusercontent.com/gsprint23/CongressionalTwitterNetwork/205ca40d973e13944051e1e44240d005a9b1a1bc/congress.edgelist
  citation: Fink et al., Physica A 2023; MIT licence
  direction: directed
  probabilities: measured
  nodes: 475
  arcs: 13289
  digest: 79474fc1c667f6ae376d46a405caf483
