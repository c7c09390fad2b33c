"""The scripts that `series` writes, run by the programs that they are for."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from pavage import Series

BINARY = Path(os.environ.get("CARGO_TARGET_DIR", Path(__file__).parents[2] / "target")) / "debug" / "pavage"
PRIME = 1_000_000_007
CASES = [
    ("2 --any domino,L3", Series(2, any="domino,L3"), 20),
    ("8 --any domino", Series(8, any="domino"), 4600),
    ("2 --use domino=2..3", Series(2, use={"domino": range(2, 4)}), 5),
    ("1 --any domino --once monomino", Series(1, any="domino", once="monomino"), 5),
    ("1 --once T4", Series(1, once="T4"), 5),
]
INDICES = [0, 1, 3, 20_000]


def printed(*command, stdin=""):
    finished = subprocess.run(command, input=stdin, capture_output=True, text=True, check=True)
    assert "error" not in finished.stderr.lower() and "overflows" not in finished.stderr
    return finished.stdout


def expected(series, count):
    return [count, *(series.term(index, modulus=PRIME) for index in [count - 1, *INDICES])]


@pytest.mark.parametrize(("flags", "series", "count"), CASES)
def test_pari_runs_its_script(flags, series, count, tmp_path):
    script = tmp_path / "a.gp"
    script.write_text(printed(BINARY, "series", *flags.split(), f"--terms={count}", "--notation=pari"))
    questions = ["#terms", "terms[#terms]", *(f"a({index})" for index in INDICES)]
    asked = "".join(f"print({question} % {PRIME})\n" for question in questions)
    for start in [script.read_text(), f'read("{script}");\n']:
        assert list(map(int, printed("gp", "-q", "-f", stdin=start + asked).split())) == expected(series, count)


@pytest.mark.parametrize(("flags", "series", "count"), CASES)
def test_python_runs_its_script(flags, series, count):
    script = printed(BINARY, "series", *flags.split(), f"--terms={count}", "--notation=sympy")
    asked = f"print(*(int(str(n)) % {PRIME} for n in [len(terms), terms[-1], *map(a, {INDICES})]))"
    assert list(map(int, printed(sys.executable, "-", stdin=script + asked).split())) == expected(series, count)
