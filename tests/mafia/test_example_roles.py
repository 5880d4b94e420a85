"""A role of a new kind is one module and its texts.

A copy of the source gets the roles in `example_roles/` and no other change, and is then tested.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

EXAMPLES = Path(__file__).parent / "example_roles"
ROOT = Path(__file__).parents[2]


def test_the_example_roles_work_with_no_other_edit(tmp_path):
    for package in ("bot", "engine", "tests"):
        shutil.copytree(ROOT / package, tmp_path / package)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    shutil.copytree(EXAMPLES / "roles", tmp_path / "engine/mafia/roles", dirs_exist_ok=True)
    shutil.copytree(EXAMPLES / "en", tmp_path / "bot/locales/en/mafia/roles", dirs_exist_ok=True)

    names = [path.stem for path in (EXAMPLES / "roles").glob("*.py")]
    tests = ["tests/mafia/example_roles/checks.py", "tests/mafia/test_every_role.py"]
    command = [sys.executable, "-m", "pytest", "-q", *tests, "-k", " or ".join(["checks", *names])]
    environment = {k: v for k, v in os.environ.items() if not k.startswith("PYTEST_")}
    run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
