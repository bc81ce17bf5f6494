# The generator that the others extend: a small model on a short prompt, sized for a CPU.
backbone: auto
backbones:
  en: distilbert/distilgpt2
  zh: uer/gpt2-chinese-cluecorpussmall
  other: distilbert/distilgpt2
from_scratch: null
dropout: 0.0
train_embeddings: false
frozen_layers: 1
lora_rank: 0
fact_epochs: 2
training_fact_probability: 0.03
plan_model_layers: 0
plan_model_size: 192
plan_model_heads: 8
plan_loss_weight: 0.1

prompt:
  max_prompt_tokens: 192
  max_facts: 3
  min_fact_probability: 0.07
  max_utterances: 2
  max_earlier_tokens: 16
  max_plan_steps: 1

reply:
  max_new_tokens: 80
  end_penalty: 0.3
  copy_bonus: 0.5
  lead_bonus: 0.8
  invention_penalty: 4.0
  no_repeat_ngram_size: 4

init_from: null
epochs: null
typical_epochs: 1
max_steps: null
max_train_turns: null
max_dev_turns: null
batch_size: 16
gradient_accumulation_steps: 1
learning_rate: 5.0e-4
warmup_steps: 50
weight_decay: 0.01
average_decay: 0.0
max_grad_norm: 1.0
mixed_precision: auto
seed: 0
eval_steps: null
save_steps: 100
report_to: null
