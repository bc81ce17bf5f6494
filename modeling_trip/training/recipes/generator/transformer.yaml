# As bart, from scratch: the backbone gives only its architecture and its vocabulary. The settings are ours.
extends: bart
from_scratch:
  d_model: 256
  encoder_layers: 3
  decoder_layers: 3
  encoder_attention_heads: 4
  decoder_attention_heads: 4
  encoder_ffn_dim: 1024
  decoder_ffn_dim: 1024
  init_std: 0.06  # from BART's 0.02, so narrow a model can settle on the words' frequencies alone

epochs: 15
batch_size: 32
learning_rate: 5.0e-4
warmup_steps: 500
