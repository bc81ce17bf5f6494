# The TRIP paper's architecture, losses and search, at a size for a CPU.
extends: paper
encoders:
  en: sentence-transformers/all-MiniLM-L6-v2
  zh: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
  other: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
encoder_layers: 3
train_embeddings: false
hidden_size: 384
num_attention_heads: 4
intermediate_size: 768
decoder_layers: 2
dropout: 0.0
max_context_tokens: 128

epochs: 6
max_dev_turns: 400
batch_size: 16
learning_rate: 5.0e-4
encoder_rate_factor: 0.4
warmup_steps: 200
weight_decay: 0.05
save_steps: 500
