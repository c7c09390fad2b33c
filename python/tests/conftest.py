import os
from pathlib import Path

import pytest

import pavage


@pytest.fixture(scope="session")
def root():
    return Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def binary(root):
    """The command as cargo builds it."""
    return Path(os.environ.get("CARGO_TARGET_DIR", root / "target")).resolve() / "debug" / "pavage"


@pytest.fixture(scope="session")
def endless():
    """A count that no test outlasts."""
    return pavage.Puzzle("3x5x8", use={"pentacubes": "0..1"})
