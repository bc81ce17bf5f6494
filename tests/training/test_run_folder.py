import pytest
import torch

import tiny
from modeling_trip import InputError
from modeling_trip.data.failures import writing
from modeling_trip.training import train_planner
from modeling_trip.training.run_folder import claim, clear, publish
from support import contents, full_disk

SETTINGS = {"data": "digest", "typical_epochs": 1}


def write(folder, *names, text="mine"):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


@pytest.mark.parametrize(
    "names", [["unfinished/novel.txt"], ["unfinished/settings.json"], ["unfinished"], ["unfinished/lock", "README.md"]]
)
def test_a_folder_of_others_is_refused_whatever_it_is_called(small_data, encoder, tmp_path, names):
    before = contents(write(tmp_path, *names, text="{}"))
    with pytest.raises(InputError, match="already exists and is not empty"):
        train_planner(small_data, tmp_path, tiny.planner_recipe(encoder))
    assert contents(tmp_path) == before


def test_the_lock_is_deleted_only_once_it_is_released(tmp_path):
    with claim(tmp_path, SETTINGS):
        clear(tmp_path)
        assert [path.name for path in (tmp_path / "unfinished").iterdir()] == ["lock"]
        with pytest.raises(InputError, match="another process"), claim(tmp_path, SETTINGS):
            pass
    assert not any(tmp_path.iterdir())


def test_a_run_that_ended_meanwhile_is_not_trained_over(tmp_path):
    with pytest.raises(InputError, match="already exists"), claim(write(tmp_path, "config.json"), SETTINGS):
        pass


def test_publishing_replaces_only_what_a_killed_run_had_moved(tmp_path):
    names = "README.md", "pipeline.py", "reply_tokenizer/tokenizer.json"
    staged = write(tmp_path / "unfinished" / "model", *names, text="first")
    write(tmp_path, "README.md", "pipeline.py")
    with pytest.raises(FileExistsError, match=r"pipeline\.py"):
        publish(staged, tmp_path)
    (tmp_path / "pipeline.py").unlink()
    publish(staged, tmp_path)
    publish(write(staged, *names, text="second"), tmp_path)
    assert [(tmp_path / name).read_text() for name in names] == ["mine", "second", "second"]


def test_a_full_disk_is_one_line_and_the_run_goes_on_later(small_data, encoder, tmp_path):
    recipe = tiny.planner_recipe(encoder, max_steps=2, save_steps=1)
    with pytest.raises(OSError, match=rf"\A.*{tmp_path}.*\Z"), full_disk(20_000):
        train_planner(small_data, tmp_path, recipe)
    train_planner(small_data, tmp_path, recipe)
    assert (tmp_path / "config.json").exists()
    assert not (tmp_path / "unfinished").exists()


def test_so_is_one_that_torch_meets(tmp_path):
    with pytest.raises(OSError, match=rf"\A.*{tmp_path}.*\Z"), full_disk(20_000), writing(tmp_path):
        torch.save(torch.zeros(100_000), tmp_path / "optimizer.bin")
