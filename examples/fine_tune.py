"""Fine-tune the starter on several GPUs:

accelerate launch --config_file examples/two_gpus.yaml examples/fine_tune.py DATA runs/tuned [EPOCHS]
"""

import sys

from modeling_trip.training import PlannerRecipe, train_planner

data, out, *epochs = sys.argv[1:]
train_planner(data, out, PlannerRecipe.load(init_from="starter", epochs=epochs[0] if epochs else None))
