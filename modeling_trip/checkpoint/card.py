"""A checkpoint's model card, written from what its configuration says of its training."""

from typing import Any

import yaml

from ..data.text import as_markdown
from ..options import STARTER

SNIPPET = """\
```python
{imports}from transformers import pipeline

bot = pipeline("target-dialogue", model={model!r}{trust})
sample = {{
    "target": ["Recommend film", "Silver River"],
    "knowledge": [["Amber Studio", "Produced", "Silver River"], ["Silver River", "Rating", "8"]],
    "conversation": ["Hello!"],
}}
print(bot(sample{options}))
```"""
LISTENER = (
    "`{file}` tells what users' messages mean. It learned from model-written lines and from two corpora, whose "
    "dialogues and labels are the work of their authors and crowd workers: Schema-Guided Dialogue (Rastogi, Zang, "
    "Sunkara, Gupta and Khaitan, AAAI 2020; CC BY-SA 4.0) and ReDial (Li, Kahou, Schulz, Michalski, Charlin and Pal, "
    "NeurIPS 2018; CC BY 4.0)."
)
WRITER = (
    "`writer.safetensors` adapts SmolLM2-135M-Instruct (Apache 2.0) to write the replies. It learned from "
    "model-written replies and from Schema-Guided Dialogue (Rastogi, Zang, Sunkara, Gupta and Khaitan, AAAI 2020; "
    "CC BY-SA 4.0)."
)


def model_card(config: dict[str, Any], repo_id: str | None) -> str:
    return "\n\n".join(paragraphs(config, repo_id)) + "\n"


def paragraphs(config: dict[str, Any], repo_id: str | None) -> list[str]:
    """From the contents of config.json, so that what an earlier save wrote can be worked out again."""
    is_bot = config["model_type"] == "trip_bot"
    parts = {"Planner": config["planner"], "Generator": config["generator"]} if is_bot else {"Planner": config}
    stages = [(name, stage) for name, part in parts.items() for stage in part.get("history") or ()]
    licences = {stage["licence"] for _, stage in stages}
    header = {
        "library_name": "transformers",
        "tags": ["target-dialogue", "trip-dialogue"],
        **({"license": licences.pop()} if len(licences) == 1 else {}),
    }
    if "auto_map" in config:
        method, loading = "TRIP", {"imports": "", "trust": ", trust_remote_code=True"}
        needs = (
            "This runs the code in this folder, which needs transformers 5.27 or later, torch, pydantic and rapidfuzz. "
            "With the `trip-dialogue` package installed, `import modeling_trip` first, and leave out "
            "`trust_remote_code`."
        )
    else:
        method, loading = "a baseline for TRIP", {"imports": "import modeling_trip\n", "trust": ""}
        needs = f"This needs the `trip-dialogue` package, with `{parts['Planner']['model_type']}` registered."
    sections = [
        f"---\n{yaml.safe_dump(header)}---",
        f"# A target-oriented dialogue {'bot' if is_bot else 'planner'}",
        "Given a target, a knowledge graph and the conversation so far, it plans a path of steps to the target"
        + (" and writes the next reply." if is_bot else ".")
        + f" The method is {method} (Wang, Lin and Li, ACM TOIS 2024)."
        + f" The checkpoint has format {config.get('format_version', 1)}.",
        "## Use",
        needs + ("" if repo_id else " Run it here, or give the folder's path or Hub id as `model`."),
        SNIPPET.format(model=repo_id or ".", options="" if is_bot else ", plan_only=True", **loading),
    ]
    if "listener" in config:
        sections += ["## Listener", LISTENER.format(file=config["listener"])]
    if config.get("chat_model") == STARTER:
        sections += ["## Writer", WRITER]
    for name, stage in stages:
        scores = ", ".join(f"{metric} {value:.2f}" for metric, value in stage["scores"].items())
        sections += [
            f"## {name}: training on {as_markdown(stage['data'])}",
            f"{stage['turns']:,} turns. The data's licence, which may bind these weights: "
            f"{as_markdown(stage['licence'])}. On its `dev` split: {scores}. The recipe:",
            "".join(f"    {line}\n" for line in yaml.safe_dump(stage["recipe"], sort_keys=False).splitlines()).rstrip(),
        ]
    return "\n\n".join(sections).split("\n\n")
