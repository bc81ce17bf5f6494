# BERT with two heads. The papers give no settings for it, so these are ours.
extends: paper
architecture: bert
epochs: 5
batch_size: 16
warmup_steps: 500
