"""The version of the running code."""

import tomllib
from functools import cache
from importlib import metadata
from pathlib import Path


@cache
def version() -> str:
    """Returns the installed version or, in an uninstalled checkout as on Heroku, the release."""
    try:
        return metadata.version("igroteka")
    except metadata.PackageNotFoundError:
        project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
        return str(project["tool"]["setuptools_scm"]["fallback_version"])
