import json
import os
import re
import resource
import socket
import subprocess
import sys
import sysconfig
import time
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from urllib.request import urlopen

import torch
from huggingface_hub.constants import HF_HUB_CACHE
from transformers import LlamaConfig, LlamaForCausalLM

import tiny
from modeling_trip import Plan, Step
from modeling_trip.knowledge.turn import Turn
from modeling_trip.listening.choice import Answer, Choice
from modeling_trip.listening.listener import ENCODERS, ENGLISH, load_token_reader
from modeling_trip.replies.brief import Brief

ROOT = Path(__file__).parents[1]
FORMAT_1 = ROOT / "tests" / "checkpoints" / "format-1"
CHATML = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)
FILM = {
    "target": ["Recommend film", "Silver River"],
    "knowledge": [
        ["Amber Studio", "Produced", "Silver River"],
        ["Amber Studio", "Produced", "Quiet Garden"],
        ["Silver River", "Rating", "8"],
        ["Silver River", "Director", "The Compass Collective"],
        ["Quiet Garden", "Rating", "6"],
    ],
    "conversation": ["Hello!"],
}


def brief_of(action, topic, reached_earlier=False, **changes):
    turn = Turn.of(FILM | changes)
    return Brief.of(turn, Plan((Step(action, topic), turn.target_step), reached_earlier))


def save_llama(folder, texts):
    tokenizer = tiny.byte_tokenizer(texts)
    tokenizer.add_special_tokens({"eos_token": "<|im_end|>", "extra_special_tokens": ["<|im_start|>"]})
    tokenizer.chat_template = CHATML
    tokenizer.save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2, "num_attention_heads": 4}
    config = LlamaConfig(
        vocab_size=len(tokenizer),
        num_key_value_heads=2,
        eos_token_id=tokenizer.eos_token_id,
        initializer_range=0.2,
        **sizes,
    )
    model = LlamaForCausalLM(config)
    # Its likeliest token is then always a whole word, and never a space or a part of a character.
    others = [index for piece, index in tokenizer.get_vocab().items() if not re.fullmatch("Ġ[A-Za-z]+", piece)]
    model.lm_head.weight.data[others] = 0
    model.save_pretrained(folder)
    return folder


def read_lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def write_lines(path, records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    return path


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


def torchrun(*arguments):
    """In two processes on the CPU."""
    launch = ["-m", "torch.distributed.run", "--nproc_per_node=2", "--master_addr=127.0.0.1"]
    environment = os.environ | {"GLOO_SOCKET_IFNAME": "lo", "ACCELERATE_USE_CPU": "true"}
    command = [sys.executable, *launch, f"--master_port={free_port()}", *map(str, arguments)]
    subprocess.run(command, env=environment, check=True, timeout=240)


@contextmanager
def running(arguments, url):
    """A Python server in a process of its own, once it answers at `url`."""
    with subprocess.Popen([sys.executable, *map(str, arguments)]) as process:
        try:
            for _ in range(600):
                assert process.poll() is None
                try:
                    urlopen(f"{url}/health").close()
                    break
                except OSError:
                    time.sleep(0.2)
            yield url
        finally:
            process.kill()


# Without the site module, no editable install is found. What only the package requires is hidden too.
WITHOUT_THE_PACKAGE = f"""
import sys
sys.path.append({sysconfig.get_path("purelib")!r})
sys.modules.update(dict.fromkeys(["accelerate", "datasets", "evaluate", "nltk", "peft", "pyarrow", "modeling_trip"]))
"""


def cache_listeners_encoder(folder):
    """For `run` in that folder. A tiny planner has no encoder to share, so offline the listener's must be cached."""
    load_token_reader(ENGLISH, torch.device("cpu"))
    name, cache = f"models--{ENCODERS[ENGLISH].replace('/', '--')}", folder / "cache" / "hub"
    cache.mkdir(parents=True, exist_ok=True)
    (cache / name).symlink_to(Path(HF_HUB_CACHE, name))


def run(code, folder, *flags, **environment):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
    own = {"HF_HOME": str(folder / "cache"), "HF_HUB_DISABLE_XET": "1", "HF_HUB_DISABLE_TELEMETRY": "1"}
    command = [sys.executable, *flags, "-c", code]
    done = subprocess.run(command, cwd=folder, env=inherited | own | environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


@contextmanager
def full_disk(room):
    """The system refuses to write any file past `room` bytes."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


SHOP = [
    ["Nordvik Stormvale 2 Ultralight Tent", "Price (EUR)", "449.00"],
    ["Nordvik Stormvale 2 Ultralight Tent", "Category", "Tents"],
    ["Nordvik Stormvale 2 Ultralight Tent", "Phone", "510-383-5100"],
    ["Nordvik Stormvale 2 Ultralight Tent", "Waterproof", "True"],
    ["Nordvik Stormvale 2 Ultralight Tent", "Pets allowed", "False"],
    ["Nordvik Stormvale 2 Ultralight Tent", "Size", "M"],
    ["Nordvik Stormvale 2 Ultralight Tent", "Comfort", "-5 C"],
    ["Nordvik Stormvale 2 Ultralight Tent", "Released", "2024-03-15"],
    ["Nordvik Stormvale 2 Ultralight Tent", "List price", "1.299,00"],
    ["Nordvik Stormvale 2 Ultralight Tent", "Lining", "no lining at all"],
    ["Harbour Lights", "Price (EUR)", "32"],
    ["Harbour Lights", "Category", "Games"],
    ["Torrent Rain Jacket", "Price (EUR)", "3,000"],
    ["Torrent Rain Jacket", "Category", "Jackets"],
]
TENT = SHOP[0][0]


def answering(kind, *relations, is_yes=None, said="Can you tell me about the Stormvale?", instructions=""):
    """The brief of an answer about the tent, with the facts of those relations."""
    turn = Turn.of({"target": ["Sell", TENT], "knowledge": SHOP, "conversation": [TENT, said]})
    answer = Answer(kind, TENT, tuple(tuple(f) for f in SHOP if f[0] == TENT and f[1] in relations), is_yes)
    plan = Plan((Step("Answer the question", TENT), turn.target_step))
    brief = Brief.of(turn, plan, None, Choice(turn.target_step, answer=answer), instructions)
    return replace(brief, facts=brief.needed_facts)
