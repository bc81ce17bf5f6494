# A convolutional classifier, from scratch: the encoder gives only its vocabulary. The settings are ours.
extends: paper
architecture: mgcg
hidden_size: 256
batch_size: 32
learning_rate: 1.0e-3
warmup_steps: 200
