"""See every path that the search found, without the pipeline: python examples/candidates.py runs/planner"""

import sys

from transformers import AutoModel, AutoProcessor

import modeling_trip  # noqa: F401 - registers the Auto classes

model, processor = AutoModel.from_pretrained(sys.argv[1]), AutoProcessor.from_pretrained(sys.argv[1])
sample = {
    "target": ["Recommend film", "Silver River"],
    "knowledge": [["Amber Studio", "Produced", "Silver River"], ["Silver River", "Rating", "8"]],
    "conversation": ["Hello!"],
}
output = model.generate(**processor([sample]), num_beams=3, return_candidates=True)

for direction, paths in processor.decode_candidates(output)[0].items():
    for path in paths:
        steps = " > ".join(f"{step.action}: {step.topic}" for step in path.plan)
        print(f"{direction:8}  likelihood {path.likelihood:.3f}  agreement {path.agreement:.3f}  {steps}")
