# The Transformer, guided by the next step, on the facts that a scorer keeps. Train it with --planner of recipe kers.
extends: mgcg-g
fact_epochs: 2

prompt:
  max_facts: 8
  min_fact_probability: 0.01
training_fact_probability: 0.01
