"""The input files that the workloads need, made from a fixed seed."""

import random
from collections.abc import Callable, Iterator
from pathlib import Path


def langford() -> Iterator[str]:
    order = 12
    yield " ".join([f"d{digit}" for digit in range(1, order + 1)] + [f"s{slot}" for slot in range(2 * order)])
    for digit in range(1, order + 1):
        for slot in range(2 * order - digit - 1):
            yield f"d{digit} s{slot} s{slot + digit + 1}"


def queens(side: int = 13) -> Iterator[str]:
    from_the_middle = sorted(range(side), key=lambda line: abs(2 * line - side + 1))
    lines = [f"{kind}{line}" for line in from_the_middle for kind in "rc"]
    yield " ".join([*lines, "|"] + [f"{kind}{diagonal}" for kind in "ab" for diagonal in range(2 * side - 1)])
    for row in range(side):
        for column in range(side):
            yield f"r{row} c{column} a{row + column} b{row - column + side - 1}"


def more_queens() -> Iterator[str]:
    return queens(16)


def numbers() -> Iterator[str]:
    dice = random.Random(1)
    return (str(dice.getrandbits(40)) for _ in range(10**7))


def points() -> Iterator[str]:
    dice = random.Random(2)
    return (f"{dice.getrandbits(30)} {dice.getrandbits(30)}" for _ in range(10**6))


def jobs() -> Iterator[str]:
    dice = random.Random(3)
    yield "job,time"
    yield from (f"j{job},{dice.randint(1, 1000)}" for job in range(10**6))


MAKERS: dict[str, Callable[[], Iterator[str]]] = {
    maker.__name__: maker for maker in (langford, queens, more_queens, numbers, points, jobs)
}


def path_of(name: str, folder: Path) -> Path:
    """The file of this name, made if it is not there yet."""
    path = folder / f"{name}.txt"
    if not path.exists():
        draft = path.with_suffix(".draft")
        with draft.open("w") as file:
            file.writelines(f"{line}\n" for line in MAKERS[name]())
        draft.rename(path)
    return path
