import os
import shutil
import subprocess
import sys
import sysconfig

import pytest

from support import ROOT

IN_THE_CLONE = f"""
import gc, sys
sys.path.append({sysconfig.get_path("purelib")!r})  # but without the site module, no editable install is found
import transformers.pipelines
def state():
    return gc.isenabled(), gc.get_threshold(), gc.get_freeze_count(), sys.meta_path[:], sys.getrecursionlimit()
before = state()
from modeling_trip.pipelines import Conversation
import modeling_trip.dataset_scripts.worlds
assert state() == before
print(sys.modules[Conversation.__module__].__file__)
sys.argv[1:] = ["--help"]
import runpy; runpy.run_module("modeling_trip.cli", run_name="__main__")
"""


@pytest.fixture
def clone(tmp_path):
    unwanted = shutil.ignore_patterns(".*", "runs", "build", "*.egg-info", "tests")
    return shutil.copytree(ROOT, tmp_path / "clone", ignore=unwanted)


def test_python_started_in_a_clone_finds_the_whole_package_and_keeps_its_state(clone):
    done = subprocess.run([sys.executable, "-S", "-c", IN_THE_CLONE], cwd=clone, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith(str(clone / "pipelines"))
    assert "Usage: trip" in done.stdout


def test_an_install_from_a_git_url_runs_the_demo_outside_the_clone(clone, tmp_path):
    """pip builds a wheel on the way. The demo has the starter and its real chat model."""
    for command in ("init -q", "add .", "-c user.name=test -c user.email=test@localhost commit -qm all"):
        subprocess.run(["git", *command.split()], cwd=clone, check=True)
    site, pip = tmp_path / "site", [sys.executable, "-m", "pip", "install", "-q", "--no-deps"]
    subprocess.run([*pip, "--target", site, f"git+{clone.as_uri()}"], check=True)
    shutil.rmtree(clone)
    for path in ("training/recipes/planner/paper.yaml", "pipelines/static", "dataset_scripts", "evaluation/metrics"):
        assert (site / "modeling_trip" / path).exists()
    environment = os.environ | {"PYTHONPATH": str(site)}
    done = subprocess.run([site / "bin/trip", "demo"], cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.stdout.endswith("The target was reached.\n"), done.stderr
