# A Transformer that writes the next step, from scratch: the encoder gives only its vocabulary. The settings are ours.
extends: paper
architecture: kers
hidden_size: 256
intermediate_size: 1024
context_layers: 3
decoder_layers: 3
batch_size: 32
learning_rate: 5.0e-4
warmup_steps: 500

search:
  constrain: false
