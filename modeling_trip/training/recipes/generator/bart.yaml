# As gpt2, with BART.
extends: gpt2
backbones:
  en: facebook/bart-base
  zh: fnlp/bart-base-chinese
  other: facebook/bart-base
