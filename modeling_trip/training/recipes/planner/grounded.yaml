# The default planner: whole actions and topics over a frozen sentence encoder.
architecture: trip
spelling: grounded
encoder: auto
encoders:
  en: sentence-transformers/all-MiniLM-L6-v2
  zh: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
  other: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
hidden_size: 128
num_attention_heads: 4
intermediate_size: 256
context_layers: 2
decoder_layers: 2
dropout: 0.0
name_dropout: 0.05
history_dropout: 0.5
utterance_dropout: 0.3
max_steps_in_plan: 12
max_topics: 48
mention_hops: null
max_path_tokens: 80
max_context_tokens: 512
compact_context: false
shortlist: false
encoder_layers: null
train_embeddings: true
encoder_rate_factor: 1.0
backward_decoder: true
forward_decoder: true

gap_weight: 0.1
contrastive_weight: 1.0
contrastive_temperature: 0.1
negatives: 3
chat_model: null

search:
  num_beams: 3
  agreement_weight: 1.0
  length_penalty: 0.0

init_from: null
epochs: null
typical_epochs: 14
max_steps: null
max_train_turns: null
max_dev_turns: null
batch_size: 64
gradient_accumulation_steps: 1
learning_rate: 1.5e-3
warmup_steps: 100
weight_decay: 0.3
average_decay: 0.998
max_grad_norm: 1.0
mixed_precision: null
seed: 0
eval_steps: null
save_steps: 200
report_to: null
