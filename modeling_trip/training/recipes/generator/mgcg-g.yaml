# The Transformer, guided by the next step. Train it with --planner of recipe mgcg.
extends: transformer

prompt:
  guide: step
