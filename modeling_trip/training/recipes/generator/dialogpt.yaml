# As gpt2, with a model that was pretrained on dialogue.
extends: gpt2
backbones:
  en: microsoft/DialoGPT-small
  zh: null  # no Chinese one is known to load and to have enough positions
  other: microsoft/DialoGPT-small
