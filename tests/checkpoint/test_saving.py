import json
import re

import pytest
from huggingface_hub import ModelCard
from transformers import AutoModel, pipeline

from hub_stand_in import REPO, TOKEN
from modeling_trip import InputError
from support import FILM, FORMAT_1, ROOT, WITHOUT_THE_PACKAGE, cache_listeners_encoder, contents, full_disk, run


def snippet(card):
    return re.search("```python\n(.*?)```", card, re.DOTALL)[1]


def test_a_model_loaded_alone_saves_all_that_the_pipeline_needs(bot, bot_dir, tmp_path):
    AutoModel.from_pretrained(bot_dir).save_pretrained(tmp_path)
    assert pipeline("target-dialogue", model=tmp_path)(FILM) == bot(FILM)
    card = ModelCard.load(tmp_path / "README.md")
    assert card.data.license == "unknown"
    for told in ("## Planner: training on data", "## Generator", "topic_f1 100.00", "perplexity 1.", "epochs: 6"):
        assert told in card.text
    assert str(bot_dir.parent) not in card.content


def test_saving_again_keeps_what_was_added_to_the_card(bot, tmp_path):
    bot.save_pretrained(tmp_path)
    (tmp_path / "README.md").write_text(edited := (tmp_path / "README.md").read_text() + "Ask our team.\n")
    bot.save_pretrained(tmp_path)
    assert (tmp_path / "README.md").read_text() == edited


def test_saving_never_replaces_a_projects_own_files(bot, tmp_path):
    (tmp_path / "data_text.py").write_text("mine")
    with pytest.raises(InputError, match=r"would replace its data_text\.py"):
        bot.save_pretrained(tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_checkpoint_answers_where_the_package_is_not_installed(bot, bot_dir, planner_dir, tmp_path):
    bot.save_pretrained(tmp_path)
    code = f"""{WITHOUT_THE_PACKAGE}
{snippet((tmp_path / "README.md").read_text())}
from transformers import AutoModel, AutoProcessor
import json
AutoModel.from_pretrained(".", trust_remote_code=True).save_pretrained("again")
print(json.dumps(pipeline("target-dialogue", model="again", trust_remote_code=True)({FILM})))
model = AutoModel.from_pretrained({str(planner_dir)!r}, trust_remote_code=True)
processor = AutoProcessor.from_pretrained({str(planner_dir)!r}, trust_remote_code=True)
print(processor.batch_decode(model.generate(**processor([sample])))[0].steps[-1].topic)
"""
    cache_listeners_encoder(tmp_path)
    first, again, target = run(code, tmp_path, "-I", "-S", HF_HUB_OFFLINE="1")
    assert bot(FILM)["response"] in first
    assert json.loads(again) == bot(FILM) == pipeline("target-dialogue", model=tmp_path / "again")(FILM)
    assert target == "Silver River"


def test_a_model_travels_through_the_hub_by_revision_and_token_and_then_offline(
    bot, bot_dir, planner_dir, hub, tmp_path
):
    code = f"""
import runpy, sys, modeling_trip
from transformers import AutoModel, pipeline
AutoModel.from_pretrained({str(planner_dir)!r}).push_to_hub({REPO!r}, revision="plans", token={TOKEN!r})
try:
    pipeline("target-dialogue", model={REPO!r}, revision="plans")
except OSError:
    print("refused")
print(type(pipeline("target-dialogue", model={REPO!r}, revision="plans", token={TOKEN!r}).model).__name__)
import os
os.environ["HF_TOKEN"], sys.argv = {TOKEN!r}, ["publish.py", {str(bot_dir)!r}, {REPO!r}]
runpy.run_path({str(ROOT / "examples" / "publish.py")!r})
"""
    cache_listeners_encoder(tmp_path)
    refused, kind, published = run(code, tmp_path, HF_ENDPOINT=hub.url)
    assert (refused, kind, published) == ("refused", "TripPlanner", bot(FILM)["response"])
    assert {"model.safetensors", "pipeline.py", "reply_tokenizer/tokenizer.json"} <= hub.files().keys()

    card = snippet(hub.files()["README.md"].decode())
    assert published in run(WITHOUT_THE_PACKAGE + card, tmp_path, "-I", "-S", HF_ENDPOINT=hub.url, HF_TOKEN=TOKEN)[0]
    asked = hub.requests
    installed = "import modeling_trip\n" + card.replace(", trust_remote_code=True", "")
    assert published in run(installed, tmp_path, HF_ENDPOINT=hub.url, HF_HUB_OFFLINE="1")[0]
    assert hub.requests == asked


def test_a_checkpoints_chat_model_is_loaded_only_to_reply_and_is_never_a_server(planner_dir, chat_dir):
    bot = pipeline("target-dialogue", model=planner_dir, max_new_tokens=4)
    bot.model.config.chat_model = "http://127.0.0.1:9/v1"
    assert bot(FILM, plan_only=True)["action"] == "Greet"
    with pytest.raises(InputError, match="cannot name a server"):
        bot(FILM)
    bot.model.config.chat_model = str(chat_dir)
    assert bot(FILM)["response"]


def test_a_full_disk_is_one_line_and_leaves_the_earlier_checkpoint_whole(tmp_path):
    model = AutoModel.from_pretrained(FORMAT_1)
    model.save_pretrained(tmp_path)
    before = contents(tmp_path)
    model.config.planner.max_path_length += 2
    with pytest.raises(OSError, match=f"^.*File too large: '{tmp_path}'$"), full_disk(20_000):
        model.save_pretrained(tmp_path)
    assert contents(tmp_path) == before


def test_saving_in_shards_removes_the_weights_that_would_be_loaded_instead(tmp_path):
    model = AutoModel.from_pretrained(FORMAT_1)
    model.save_pretrained(tmp_path)
    model.planner.reached.bias.data += 1
    model.save_pretrained(tmp_path, max_shard_size="50KB")
    assert AutoModel.from_pretrained(tmp_path).planner.reached.bias == model.planner.reached.bias


def test_a_push_keeps_the_hubs_card_and_others_files_and_drops_old_weights(hub, tmp_path):
    hub.files()["README.md"] = b"---\nlicense: mit\n---\n"
    hub.commits["1" * 40], hub.branches["other"] = {"config.json": b'{"model_type": "bert"}'}, "1" * 40
    code = f"""
import modeling_trip, huggingface_hub as hub, pathlib
from transformers import AutoModel
model = AutoModel.from_pretrained({str(FORMAT_1)!r})
model.push_to_hub({REPO!r})
card = pathlib.Path(hub.hf_hub_download({REPO!r}, "README.md")).read_text().replace("# A target-oriented", "# Our")
hub.upload_file(path_or_fileobj=card.encode(), path_in_repo="README.md", repo_id={REPO!r})
model.config.planner.history = [dict(data="shop logs", licence="mit", turns=5, scores=dict(f1=1), recipe=dict(seed=1))]
model.save_pretrained("local", {REPO!r}, push_to_hub=True)
model.push_to_hub({REPO!r}, max_shard_size="50KB")
for options in [dict(revision="other"), dict(token="hf_wrong")]:
    try:
        model.push_to_hub({REPO!r}, **options)
    except modeling_trip.InputError as error:
        print(error)
"""
    taken, refused = run(code, tmp_path, HF_ENDPOINT=hub.url, HF_TOKEN=TOKEN)
    card = hub.files()["README.md"].decode()
    assert card.startswith("---\nlicense: mit\n---\n\n# Our dialogue bot\n")
    assert card.count("## Planner: training on shop logs") == 1
    assert {"model.safetensors", "model.safetensors.index.json"} & hub.files().keys() == {
        "model.safetensors.index.json"
    }
    assert ("would replace its config.json" in taken, list(hub.files("other"))) == (True, ["config.json"])
    assert refused.startswith("team/bot: not pushed, since")
    assert "token" in refused or "log in" in refused
