import json
import shutil

import pytest
from safetensors.torch import load_file, save_file
from transformers import AutoModel, AutoProcessor, pipeline

from modeling_trip import InputError
from support import FILM, FORMAT_1, WITHOUT_THE_PACKAGE, run, write_lines


def cut_short(path):
    path.write_bytes(path.read_bytes()[:200])


def json_edit(change):
    def edit(path):
        change(content := json.loads(path.read_bytes()))
        path.write_text(json.dumps(content))

    return edit


def weights_edit(change):
    def edit(path):
        change(weights := {name: weight.clone() for name, weight in load_file(path).items()})
        save_file(weights, path, metadata={"format": "pt"})

    return edit


def lost(path):
    shutil.rmtree(path) if path.is_dir() else path.unlink()


@json_edit
def reordered(tokenizer):
    vocabulary = tokenizer["model"]["vocab"]
    first, second = list(vocabulary)[-2:]
    vocabulary[first], vocabulary[second] = vocabulary[second], vocabulary[first]


BIAS = "planner.reached.bias"
MODEL_FAULTS = [
    ("model.safetensors", lost, "no file named model.safetensors"),
    ("model.safetensors", cut_short, "the weights could not be loaded"),
    ("model.safetensors", weights_edit(lambda own: own.pop(BIAS)), f"1 missing, such as {BIAS}"),
    ("model.safetensors", weights_edit(lambda own: own.update({BIAS: own[BIAS].repeat(2)})), "1 of another shape"),
    ("config.json", json_edit(lambda own: own["planner"].update(context_layers=0)), "left over"),
]
PROCESSOR_FAULTS = [
    ("tokenizer.json", lost, ": tokenizer.json is missing"),
    ("tokenizer.json", cut_short, ": tokenizer.json could not be loaded"),
    ("tokenizer.json", reordered, ": tokenizer.json belongs to another model"),
    ("tokenizer_config.json", lost, ": tokenizer_config.json is missing"),
    ("tokenizer_config.json", cut_short, ": tokenizer_config.json could not be loaded"),
    ("processor_config.json", lost, "processor_config.json is missing"),
    ("processor_config.json", json_edit(lambda own: own.pop("planning")), "processor_config.json could not be loaded"),
    ("reply_tokenizer", lost, "reply_tokenizer/tokenizer_config.json is missing"),
    ("reply_tokenizer/tokenizer.json", lost, "reply_tokenizer/tokenizer.json is missing"),
    ("reply_tokenizer/tokenizer.json", reordered, "reply_tokenizer/tokenizer.json belongs to another model"),
]
FAULTS = [(AutoModel, *each) for each in MODEL_FAULTS] + [(AutoProcessor, *each) for each in PROCESSOR_FAULTS]


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    AutoModel.from_pretrained(FORMAT_1).save_pretrained(folder := tmp_path_factory.mktemp("whole"))
    return folder


def damaged(source, folder, file, damage):
    damage(shutil.copytree(source, folder) / file)
    return folder


@pytest.mark.parametrize(("auto", "file", "damage", "message"), FAULTS, ids=[fault[-1] for fault in FAULTS])
def test_a_damaged_part_is_one_line_through_every_door(whole, tmp_path, trip, auto, file, damage, message):
    folder = damaged(whole, tmp_path / "bot", file, damage)
    for load in (auto.from_pretrained, lambda folder: pipeline("target-dialogue", model=folder)):
        with pytest.raises(InputError, match=rf"\A{folder}.*\Z") as raised:
            load(folder)
        assert message in str(raised.value)
    samples = write_lines(tmp_path / "in.jsonl", [FILM])
    assert trip("predict", samples, "--model", folder, "--out", tmp_path / "out") == (1, "", f"trip: {raised.value}\n")


def test_a_checkpoints_own_code_makes_the_same_checks(whole, tmp_path):
    faults = [FAULTS[at] for at in (2, 5, 7, 10, 13)]  # one of each kind, since each folder's code is imported anew
    folders = [str(damaged(whole, tmp_path / f"bot{at}", *fault[1:3])) for at, fault in enumerate(faults)]
    code = f"""{WITHOUT_THE_PACKAGE}
from transformers import pipeline
for folder in {folders}:
    try:
        pipeline("target-dialogue", model=folder, trust_remote_code=True)
    except ValueError as error:
        print(error)
"""
    for line, fault in zip(run(code, tmp_path, "-I", "-S", HF_HUB_OFFLINE="1"), faults, strict=True):
        assert fault[-1] in line


def test_a_checkpoint_without_digests_still_refuses_a_lost_or_foreign_tokenizer(tmp_path):
    with pytest.raises(InputError, match=r"tokenizer\.json is missing"):
        AutoProcessor.from_pretrained(damaged(FORMAT_1, tmp_path / "lost", "tokenizer.json", lost))
    folder = shutil.copytree(FORMAT_1, tmp_path / "foreign")
    shutil.copy(folder / "reply_tokenizer" / "tokenizer.json", folder)
    with pytest.raises(InputError, match=r"tokenizer\.json belongs to another model"):
        AutoProcessor.from_pretrained(folder)


def test_a_processor_saved_alone_loads(tmp_path):
    (processor := AutoProcessor.from_pretrained(FORMAT_1)).save_pretrained(tmp_path)
    assert type(processor).from_pretrained(tmp_path).planning == processor.planning


@pytest.mark.parametrize(
    ("file", "damage", "message"),
    [("tokenizer.json", lost, "tokenizer"), ("model.safetensors", weights_edit(dict.popitem), "missing, such as")],
)
def test_others_models_must_be_whole_too(trip, small_data, chat_dir, backbone, tmp_path, file, damage, message):
    with pytest.raises(InputError, match=message):
        pipeline("target-dialogue", model=FORMAT_1, generator=damaged(chat_dir, tmp_path / "chat", file, damage))
    flags = ["--planner", FORMAT_1, "--backbone", damaged(backbone, tmp_path / "backbone", file, damage)]
    status, _, error = trip("train", "generator", small_data, "--out", tmp_path / "out", *flags)
    assert (status, message in error) == (1, True)
    assert not any((tmp_path / "out").iterdir())
