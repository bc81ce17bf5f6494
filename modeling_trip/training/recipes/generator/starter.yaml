# The writer that ships with the package. `make starter` writes its replies, trains it and packs it.
backbone: HuggingFaceTB/SmolLM2-135M-Instruct
lora_rank: 16
frozen_layers: 6
fact_epochs: 0

prompt:
  guide: brief
  max_prompt_tokens: 256
  max_facts: 5
  min_fact_probability: 0.0
  max_utterances: 1
  max_earlier_tokens: 40

reply:
  max_new_tokens: 120
  end_penalty: 0.0
  copy_bonus: 0.0
  lead_bonus: 0.0
  invention_penalty: 0.0
  no_repeat_ngram_size: null

typical_epochs: 0.6
batch_size: 12
learning_rate: 1.5e-3
warmup_steps: 30
