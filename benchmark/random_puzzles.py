"""Puzzles drawn from a seed, as arguments to `pavage`, so that the planner meets some it was not tuned on."""

import math
import random
import shlex
from collections.abc import Callable, Iterator
from itertools import count, product
from pathlib import Path

import random_files

AREAS = {"domino": 2} | {
    f"{letter}{area}": area for area, letters in ((3, "IL"), (4, "IOTLS"), (5, "FILNPTUVWXYZ")) for letter in letters
}
# A set on another grid: the grid, the cells in each piece, and the pieces.
SETS = {
    "trihexes": ("hex", 3, 3),
    "tetrahexes": ("hex", 4, 7),
    "pentahexes": ("hex", 5, 22),
    "pentiamonds": ("triangle", 5, 4),
    "hexiamonds": ("triangle", 6, 12),
}


def sides(dice: random.Random, least: int, most: int) -> list[int]:
    """A flat board or a box, of this many cells, lying any way round."""
    while True:
        size = [dice.randint(2, 6) for _ in range(3)] if dice.random() < 0.3 else dice.choices(range(3, 25), k=2)
        if least <= math.prod(size) <= most:
            return size


def board(dice: random.Random, size: list[int], hole_count: int) -> str:
    holes: set[str] = set()
    while len(holes) < hole_count:
        holes.add(",".join(str(dice.randint(1, side)) for side in size))
    return " ".join(["x".join(map(str, size)), *(f"--hole {hole}" for hole in sorted(holes))])


def counted_pieces(dice: random.Random) -> str:
    """Pieces with fixed counts. The cells that they leave over are holes or gaps."""
    size, most_copies = sides(dice, 36, 64), dice.choice([1, 1, 2, 4])
    spare, uses = math.prod(size), []
    for name in dice.sample(list(AREAS), len(AREAS)):
        if copies := min(dice.randint(1, most_copies), spare // AREAS[name]):
            spare -= copies * AREAS[name]
            uses.append(f"--use {name}={copies}")
    return " ".join([board(dice, size, 0) + " --gaps" if dice.random() < 0.2 else board(dice, size, spare), *uses])


def free_pieces(dice: random.Random) -> str:
    names = dice.sample(list(AREAS), dice.randint(1, 3))
    size = sides(dice, 48, 240 // len(names))
    spare = math.prod(size) % math.gcd(*(AREAS[name] for name in names))
    return f"{board(dice, size, spare)} --any {','.join(names)}"


def ranges(dice: random.Random) -> str:
    names = dice.sample(list(AREAS), dice.randint(5, 9))
    uses = (f"--use {name}={dice.choice(['0..1', '0..2', '1..2', '1..3', '1..'])}" for name in names)
    return " ".join([board(dice, sides(dice, 30, 56), dice.randint(0, 2)), *uses])


def other_grid(dice: random.Random) -> str:
    name, (grid, area, members) = dice.choice(list(SETS.items()))
    columns = range(6, 10) if grid == "hex" else range(10, 17, 2)
    size = dice.choice([[rows, width] for rows in range(4, 8) for width in columns if rows * width % area == 0])
    copies = math.ceil(math.prod(size) / (area * members))
    supply = dice.choice(["any", f"0..{copies}"])
    return f"{board(dice, size, 0)} --grid {grid} --use {name}={supply}"


def mixed_supplies(dice: random.Random) -> str:
    """One piece in plenty, and a few others that are limited or owed, on a board that may be too large to count."""
    size = sides(dice, 60, 450)
    cells, (first, *others) = math.prod(size), dice.sample(list(AREAS), dice.randint(1, 3))
    uses = [f"--use {first}={dice.choice(['any', 'any', f'{cells // 12}..'])}"]
    uses += [f"--use {name}={dice.choice(['any', '1', '0..3', '2..4', f'{cells // 15}..'])}" for name in others]
    return " ".join([board(dice, size, dice.choice([0, 0, 1, 2])), *uses, *["--gaps"] * (dice.random() < 0.1)])


def hollow(dice: random.Random) -> str:
    """A frame, or the shell of a box."""
    wall = dice.randint(2, 6)
    size = [dice.randint(2 * wall + 1, 2 * wall + 9) for _ in range(2)]
    if dice.random() < 0.25:
        wall, size = 1, [dice.randint(3, 6) for _ in range(3)]
    inside = product(*(range(wall + 1, side - wall + 1) for side in size))
    holes = (f"--hole {','.join(map(str, cell))}" for cell in inside)
    return " ".join(["x".join(map(str, size)), *holes, "--any", ",".join(dice.sample(list(AREAS), dice.randint(1, 3)))])


def few_on_other_grid(dice: random.Random) -> str:
    """One to three polyhexes or polyiamonds, in any number."""
    name, (grid, area, members) = dice.choice(list(SETS.items()))
    columns = range(6, 15) if grid == "hex" else range(12, 29, 2)
    size = dice.choice([[rows, width] for rows in range(4, 15) for width in columns if rows * width % area == 0])
    stem = name.removesuffix("es" if grid == "hex" else "s")
    names = (f"{stem}{number}" for number in dice.sample(range(1, members + 1), dice.randint(1, 3)))
    return f"{board(dice, size, 0)} --grid {grid} --any {','.join(names)}"


def puzzles(seed: int, folder: Path) -> Iterator[str]:
    """Those that need a file get one in `folder`."""
    dice, numbers = random.Random(seed), count()

    def filed(suffix: str, text_of: Callable[[random.Random], str]) -> Callable[[random.Random], str]:
        def write(dice: random.Random) -> str:
            path = folder / f"random-{seed}-{next(numbers)}.{suffix}"
            path.write_text(text_of(dice))
            return shlex.quote(str(path))

        return write

    kinds: list[Callable[[random.Random], str]] = [counted_pieces, free_pieces, ranges, other_grid]
    kinds += [mixed_supplies, hollow, few_on_other_grid]
    kinds += [filed("toml", random_files.cut_box), filed("dlx", random_files.exact_cover)]
    while True:
        yield dice.choice(kinds)(dice)
