import re

from hub_stand_in import REPO, TOKEN
from modeling_trip.data.splits import licence_of
from support import FORMAT_1, contents, run

CAUSES = {
    "team/gated": "gated",
    "team/absent": "private|doesn't exist",
    "team/busy": "answered 503",
    "team/silent": "could not be reached",
}
ATTEMPTS = f"""
import resource, time
import huggingface_hub.constants, datasets.config
from modeling_trip import InputError
from modeling_trip.checkpoint.loading import REVISIONS, load_checkpoint, load_config
from modeling_trip.data.labels import LabelledSample
from modeling_trip.data.splits import load_split
time.sleep = lambda seconds: None  # between retries

def attempt(load, *arguments, **options):
    try:
        load(*arguments, **options)
        print("loaded")
    except InputError as error:
        print(error)

for name in {list(CAUSES)}:
    attempt(load_checkpoint, name)
    attempt(load_split, name, "train", LabelledSample)
attempt(load_checkpoint, {REPO!r}, revision="absent")
attempt(load_checkpoint, {REPO!r}, local_files_only=True)
REVISIONS[{REPO!r}] = "1" * 40
print(load_config({REPO!r}).model_type)
del REVISIONS[{REPO!r}]
resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))
attempt(load_checkpoint, {REPO!r})
huggingface_hub.constants.HF_HUB_OFFLINE = datasets.config.HF_HUB_OFFLINE = True
attempt(load_checkpoint, "team/other")
attempt(load_split, "team/other", "train", LabelledSample)
"""


def test_a_hub_failure_gives_its_cause_and_a_pinned_model_its_revision(hub, tmp_path):
    hub.files().update({path.as_posix(): content for path, content in contents(FORMAT_1).items()})
    hub.commits["1" * 40] = {"config.json": b'{"model_type": "gpt2"}'}
    lines = run(ATTEMPTS, tmp_path, HF_ENDPOINT=hub.url, HF_TOKEN=TOKEN)
    others = "no such revision", "local_files_only", "^gpt2$", "cache: File too large", "offline mode", "offline mode"
    for line, cause in zip(lines, [*(cause for cause in CAUSES.values() for _ in "md"), *others], strict=True):
        assert re.search(cause, line.partition(": ")[2] or line), lines


def test_a_card_that_cannot_be_read_does_not_end_a_run(tmp_path):
    (tmp_path / "README.md").write_text("---\nlicense: [mit\n---\n")
    assert licence_of(tmp_path) == "unknown"
