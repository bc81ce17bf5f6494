# Sections 5.2 and 6.4 of the TRIP paper. It needs a GPU.
extends: paper-prompt
plan_model_layers: 3
plan_model_size: 768
plan_model_heads: 8

reply:
  control_step_size: 0.01
  control_updates: 1
  control_variant: paper
