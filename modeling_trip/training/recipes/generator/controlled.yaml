# Recipe prompt with a plan model, for plan-controlled replies.
plan_model_layers: 3

reply:
  control_step_size: 0.01
  control_variant: released
