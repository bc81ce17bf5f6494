import ast
import sys

from modeling_trip.checkpoint.export import flat_code

# transformers' own requirements, and the two that a model card names.
ALLOWED = {
    "transformers",
    "huggingface_hub",
    "numpy",
    "safetensors",
    "yaml",
    "jinja2",
    "torch",
    "pydantic",
    "rapidfuzz",
}


def test_imports_are_rewritten_and_only_the_needed_files_are_taken(tmp_path):
    sources = {
        "pipeline.py": "from .a.b import x\n",
        "a/b.py": "def f():\n    from ..top import y\nfrom .c import (\n    z,\n)\n",
        "a/c.py": "import json\n",
        "a/unused.py": "",
        "top.py": "",
    }
    (tmp_path / "a").mkdir()
    for name, text in sources.items():
        (tmp_path / name).write_text(text)
    assert flat_code(tmp_path) == {
        "pipeline.py": "from .a_b import x\n",
        "a_b.py": "def f():\n    from .top import y\nfrom .a_c import (\n    z,\n)\n",
        "a_c.py": "import json\n",
        "top.py": "",
    }


def test_the_flat_copy_exports_itself_unchanged(tmp_path):
    for name, text in flat_code().items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    assert flat_code(tmp_path) == flat_code()


def test_the_flat_copy_needs_no_other_library_to_be_imported():
    statements = [node for text in flat_code().values() for node in ast.parse(text).body]
    names = [alias.name for node in statements if isinstance(node, ast.Import) for alias in node.names]
    names += (node.module for node in statements if isinstance(node, ast.ImportFrom) and not node.level)
    assert {name.partition(".")[0] for name in names} - sys.stdlib_module_names <= ALLOWED
