"""Starts `trip` without running `modeling_trip/__init__.py`, which has to import torch in order to register the task.

So help and mistakes are answered at once. `cli.flags.command` runs that file once a command's flags are found right.
"""

import sys
from importlib.util import find_spec, module_from_spec


def main() -> None:
    spec = find_spec("modeling_trip")
    assert spec is not None
    sys.modules[spec.name] = module_from_spec(spec)

    from modeling_trip import cli

    cli.main()
