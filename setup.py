from pathlib import Path

from setuptools import find_packages, setup

SERVER = ["fastapi>=0.115", "prometheus-client>=0.20", "uvicorn>=0.30"]
FEATURES = {
    "serve": SERVER,
    "page": SERVER,
    "rate": [*SERVER, "statsmodels>=0.14"],
    "plots": ["matplotlib>=3.8"],
    "tensorboard": ["tensorboard>=2.16"],
}
EVERY_FEATURE = [requirement for feature in FEATURES.values() for requirement in feature]
CHECKS = [
    "build",
    "httpx",
    "hypothesis",
    "import-linter",
    "mypy",
    "playwright",
    "pytest",
    "pytest-xdist",
    "ruff",
    "transformers[serving]",
    "types-PyYAML",
]

setup(
    name="trip-dialogue",
    version="0.1.0",
    description="Target-oriented dialogue: plan a path to a target and write the next reply",
    long_description=Path(__file__).with_name("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    license="Apache-2.0",
    python_requires=">=3.11",
    packages=[*find_packages(include=["modeling_trip*"]), "modeling_trip.pipelines", "modeling_trip.dataset_scripts"],
    py_modules=["trip_launcher"],
    package_dir={
        "modeling_trip": "modeling_trip",
        "modeling_trip.pipelines": "pipelines",
        "modeling_trip.dataset_scripts": "dataset_scripts",
    },
    package_data={
        "modeling_trip": ["py.typed"],
        "modeling_trip.dataset_scripts": ["*.yaml"],
        "modeling_trip.experiments": ["scales/*.yaml"],
        "modeling_trip.listening": ["*.safetensors"],
        "modeling_trip.pipelines": ["static/*"],
        "modeling_trip.starter": ["planner.*", "writer.safetensors", "*.csv"],
        "modeling_trip.training": ["recipes/*/*.yaml"],
    },
    install_requires=[
        "accelerate>=1.16",
        "datasets>=5.2",
        "defusedxml",
        "evaluate>=0.4.6",
        "filelock",
        "huggingface-hub>=2.9",
        "jinja2",
        "nltk>=3.9",
        "numpy",
        "openai>=3.77",
        "openpyxl>=3.1",
        "peft>=0.18",
        "py3langid>=0.4",
        "pyarrow",
        "pydantic>=2.9",
        "pyyaml",
        "rapidfuzz>=3.9",
        "rich",
        "safetensors",
        "scipy",
        "torch>=2.13",
        "transformers>=5.27,<6",
        "typer>=0.20",
    ],
    extras_require={**FEATURES, "all": EVERY_FEATURE, "dev": EVERY_FEATURE + CHECKS},
    entry_points={"console_scripts": ["trip = trip_launcher:main"]},
)
