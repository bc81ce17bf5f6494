# GPT-2 with no plan: it reads the knowledge, the profile, the history and the target.
extends: paper-prompt

prompt:
  guide: target
