"""aiogram needs an older pydantic than we pin, so it has its own virtual environment.

`make test` runs this module to create it. The benchmark's baselines use it too.
"""

import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
VENV = ROOT / "build" / "baselines"
PYTHON = VENV / "bin" / "python"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
PINS = PROJECT["optional-dependencies"]["bench"]
STAMP = VENV / "pins"


def installed():
    return PYTHON.exists() and STAMP.exists() and STAMP.read_text().split() == PINS


def install():
    """Installs the `bench` extra there if need be, and returns its pins."""
    if not installed():
        print(f"Installing aiogram into {VENV.relative_to(ROOT)}", file=sys.stderr)
        subprocess.run([sys.executable, "-m", "venv", "--clear", VENV], check=True)
        quietly = ["--quiet", "--disable-pip-version-check"]
        subprocess.run([PYTHON, "-m", "pip", "install", *quietly, *PINS], check=True)
        STAMP.write_text("\n".join(PINS))
    return PINS


def ask(script, question):
    """Runs a script in that environment, with JSON on its standard input and output."""
    if not installed():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs aiogram: run `make test`")
    done = subprocess.run(
        [PYTHON, "-I", script], input=json.dumps(question), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


if __name__ == "__main__":
    install()
