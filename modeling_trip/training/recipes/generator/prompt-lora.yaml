# The default for English: as prompt, with the backbone of the starter's writer and an adapter.
backbones:
  en: HuggingFaceTB/SmolLM2-135M-Instruct
lora_rank: 16
frozen_layers: 10
learning_rate: 1.5e-3
