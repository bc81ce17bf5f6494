import os
import sys
import threading
from pathlib import Path

import pytest
from hypothesis import settings
from transformers import pipeline

import tiny
import toy
from chat_stand_in import chat_server
from hub_stand_in import Hub
from modeling_trip.cli import main
from modeling_trip.replies import remote_client
from modeling_trip.training import train_generator, train_planner
from support import save_llama, write_lines

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("models")


@pytest.fixture(scope="session")
def data(home):
    return toy.write_corpus(home / "data", dialogues=120)


@pytest.fixture(scope="session")
def small_data(home):
    return toy.write_corpus(home / "small", dialogues=10)


@pytest.fixture(scope="session")
def seen(home):
    """A few dialogues that are both `train` and `dev`."""
    (home / "seen").mkdir()
    for split in ("train", "dev"):
        write_lines(home / "seen" / f"{split}.jsonl", toy.turns(3, seed=1))
    return home / "seen"


@pytest.fixture(scope="session")
def texts():
    return tiny.texts_of(toy.turns(120))


@pytest.fixture
def samples():
    return toy.turns(4, seed=99)


@pytest.fixture(scope="session")
def encoder(home, texts):
    return tiny.save_encoder(home / "encoder", texts)


@pytest.fixture(scope="session")
def backbone(home, texts):
    return tiny.save_language_model(home / "backbone", texts)


@pytest.fixture(scope="session")
def planner_dir(home, data, encoder):
    train_planner(data, home / "planner", tiny.planner_recipe(encoder))
    return home / "planner"


@pytest.fixture(scope="session")
def wordpiece_dir(home, small_data, encoder):
    """The paper's spelling, scored on the dialogues that it is trained on."""
    seen = home / "memorised"
    seen.mkdir()
    for split in ("train", "dev"):
        (seen / f"{split}.jsonl").write_bytes((small_data / "train.jsonl").read_bytes())
    changes = {"spelling": "wordpiece", "hidden_size": tiny.WIDTH, "epochs": 70, "eval_steps": 1000}
    train_planner(seen, home / "wordpiece", tiny.planner_recipe(encoder, learning_rate=3e-3, **changes))
    return home / "wordpiece"


@pytest.fixture(scope="session")
def bot_dir(home, data, planner_dir, backbone):
    recipe = tiny.generator_recipe(backbone, plan_model_layers=1, plan_model_size=32)
    train_generator(data, planner_dir, home / "bot", recipe)
    return home / "bot"


@pytest.fixture(scope="session")
def bot(bot_dir):
    return pipeline("target-dialogue", model=bot_dir)


@pytest.fixture(scope="session")
def chat_dir(home, texts):
    """An untrained Llama with a ChatML template."""
    return save_llama(home / "chat", texts)


@pytest.fixture
def trip(monkeypatch, capsys):
    def run(*arguments):
        capsys.readouterr()
        monkeypatch.setattr(sys, "argv", ["trip", *map(str, arguments)])
        with pytest.raises(SystemExit) as end:
            main()
        return end.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def hub():
    with Hub() as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture
def server(monkeypatch):
    """A chat model's server that follows `server.script`."""
    monkeypatch.setattr(remote_client, "FIRST_WAIT_SECONDS", 0.0)
    with chat_server() as server:
        yield server


@pytest.fixture
def shared_data():
    if not os.environ.get("TRIP_DATA"):
        pytest.skip("TRIP_DATA does not name the folder with the benchmark")
    return Path(os.environ["TRIP_DATA"])
