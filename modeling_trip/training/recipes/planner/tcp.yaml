# The TCP paper's settings. It needs a GPU to finish.
extends: paper
architecture: tcp
decoder_layers: 12
learning_rate: 1.0e-5

search:
  constrain: false  # true holds each step to the known actions and the sample's own topics
