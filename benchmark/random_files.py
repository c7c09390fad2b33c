"""Puzzle files drawn from a seed: boxes cut into large pieces, and exact cover problems with no board."""

import random
from itertools import product

Cell = tuple[int, ...]
STEPS = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)]


def picture(size: list[int], marks: dict[Cell, str]) -> str:
    layers, rows, columns = map(range, size)
    return "\n\n".join("\n".join("".join(marks.get((z, y, x), ".") for x in columns) for y in rows) for z in layers)


def cut_box(dice: random.Random) -> str:
    """A box whose pieces grow from random cells. In some, as in a burr, the inside need not be filled."""
    size = [dice.randint(4, 7) for _ in range(3)]
    cells = list(product(*map(range, size)))
    owners = {cell: piece for piece, cell in enumerate(dice.sample(cells, dice.randint(10, 22)))}
    pieces, grown = len(owners), list(owners)
    inside = {cell for cell in cells if all(0 < at < side - 1 for at, side in zip(cell, size, strict=True))}
    optional = inside if dice.random() < 0.5 else set()
    while len(owners) < len(cells):
        cell, step = dice.choice(grown), dice.choice(STEPS)
        other = tuple(at + by for at, by in zip(cell, step, strict=True))
        if other not in owners and all(0 <= at < side for at, side in zip(other, size, strict=True)):
            owners[other] = owners[cell]
            grown.append(other)
    board = picture(size, {cell: "?" if cell in optional else "#" for cell in cells})
    text = f'grid = "cube"\nboard = """\n{board}\n"""\n'
    for piece in range(pieces):
        own = {cell for cell in cells if owners[cell] == piece}
        if optional and len(own) < 6 and own <= optional:
            continue
        shape = picture(size, dict.fromkeys(own, "#"))
        text += f'[[piece]]\nname = "p{piece}"\nshape = """\n{shape}\n"""\n'
    return text


def exact_cover(dice: random.Random) -> str:
    """Options on items that lie near each other or anywhere, with some secondary, coloured or counted items."""
    primary, length = dice.randint(30, 120), dice.randint(3, 6)
    reach = dice.choice([12, 20, 30, primary])
    secondary, counted = dice.choice([0, 0, 10]), dice.choice([0, 0, 2])
    colours = ["", ":a", ":b"] if dice.random() < 0.3 else [""]
    items = [f"p{item}" for item in range(primary)] + [f"1:{dice.randint(2, 5)}|c{item}" for item in range(counted)]
    lines = [" ".join(items + ["|"] * (secondary > 0) + [f"s{item}" for item in range(secondary)])]
    for _ in range(int(primary * dice.uniform(0.8, 2.2) * length)):
        first = dice.randint(-reach // 2, primary - reach // 2)
        near = range(max(first, 0), min(first + reach, primary))
        option = [f"p{item}" for item in dice.sample(near, dice.randint(length - 1, length))]
        if secondary and dice.random() < 0.3:
            option.append(f"s{dice.randrange(secondary)}{dice.choice(colours)}")
        if counted and dice.random() < 0.2:
            option.append(f"c{dice.randrange(counted)}")
        lines.append(" ".join(option))
    return "\n".join(lines) + "\n"
