# As gpt2, with a model that was pretrained on dialogue.
extends: gpt2
backbones:
  en: microsoft/DialoGPT-small
  zh: thu-coai/CDial-GPT_LCCC-base
  other: microsoft/DialoGPT-small
