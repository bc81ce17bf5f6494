# Sections 5.1 and 6.4 of the TRIP paper: GPT-2 on 512 tokens, with plain greedy search. It needs a GPU.
# The paper gives no optimiser settings for the generator, so these are ours.
backbones:
  en: openai-community/gpt2
  other: openai-community/gpt2
dropout: null
train_embeddings: true
frozen_layers: 0
fact_epochs: 0

prompt:
  max_prompt_tokens: 512
  max_facts: null
  max_utterances: null
  max_earlier_tokens: null
  max_plan_steps: null

reply:
  guarantee: false
  max_new_tokens: 100
  end_penalty: 0.0
  copy_bonus: 0.0
  lead_bonus: 0.0
  invention_penalty: 0.0
  no_repeat_ngram_size: null

epochs: 5
batch_size: 8
learning_rate: 5.0e-5
warmup_steps: 1000
save_steps: 1000
