# GPT-2 on the planned action and the planned topic's facts. Train it with --planner of recipe tcp.
# For BART, add --backbone facebook/bart-base.
extends: paper-prompt

prompt:
  guide: topic-facts
