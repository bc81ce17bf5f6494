# Section 6.4 of the TRIP paper. It needs a GPU to finish. The compact context and the shortlist are ours.
spelling: wordpiece
encoders:
  en: google-bert/bert-base-uncased
  zh: google-bert/bert-base-chinese
  other: google-bert/bert-base-multilingual-cased
hidden_size: 768
num_attention_heads: 8
intermediate_size: 3072
decoder_layers: 6
dropout: 0.1
max_path_tokens: 80
max_context_tokens: 512
compact_context: true
shortlist: true

gap_weight: 0.1
contrastive_weight: 1.0
contrastive_temperature: 0.1
negatives: 3

search:
  num_beams: 3
  agreement_weight: 1.0
  length_penalty: 1.0

epochs: 10
batch_size: 6
learning_rate: 2.0e-5
warmup_steps: 3000
weight_decay: 0.0
average_decay: 0.0
mixed_precision: auto
save_steps: 1000
