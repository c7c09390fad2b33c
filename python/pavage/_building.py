"""From the arguments of `Puzzle` to a native builder."""

import os
from collections.abc import Iterable, Mapping
from datetime import date
from typing import TypeAlias, cast

from pavage import _native
from pavage._arguments import (
    Array,
    Cell,
    File,
    Names,
    Region,
    Supply,
    cells_of,
    content_of,
    names,
    supply_text,
    triple,
    triples,
    whole,
)
from pavage.errors import InputError
from pavage.run import _start

Board: TypeAlias = File | tuple[int, int] | tuple[int, int, int] | Region


def board_of(board: Board, grid: str | None, problem: int | str | None, encoding: str | None) -> _native.Builder:
    if isinstance(board, tuple) and board and all(hasattr(side, "__index__") for side in board):
        if len(board) not in (2, 3):
            raise InputError(f"a size has 2 sides or 3, and {board} has {len(board)}")
        board = "x".join(str(whole(side, "each side", least=1)) for side in cast(Iterable[int], board))
    if isinstance(board, str | os.PathLike):
        which = problem if problem is None or isinstance(problem, str) else str(whole(problem, "problem") + 1)
        content, name = content_of(board)
        return _native.Builder.read(content, name, grid, which, encoding if name else None, _start({}))
    if not isinstance(board, Iterable | Array) or isinstance(board, bytes):
        raise TypeError(f"a board must be text, a path, a size, cells or an array, not {type(board).__name__}")
    if problem is not None:
        raise InputError("only a BurrTools file has problems to choose from")
    cells = cells_of(cast(Region, board))
    grid = grid or ("cube" if cells and isinstance(cells[0], tuple) and len(cells[0]) == 3 else "square")
    return _native.Builder.from_cells(triples(cells, grid), grid)


def add_pieces(
    builder: _native.Builder, once: Names, many: Names, use: Mapping[str, Supply], shapes: Mapping[str, str | Region]
) -> None:
    named = [(name, "1") for name in names(once)] + [(name, "any") for name in names(many)]
    for name, shape in shapes.items():
        supplies = [supply for own, supply in named if own == name] or ["1"]
        if len(supplies) > 1:
            raise InputError(f"the piece {name} is given twice", f'say how many there are, as with use={{"{name}": 2}}')
        supply = supply_text(use[name]) if name in use else supplies[0]
        if isinstance(shape, str):
            builder.pictured_piece(name, shape, supply)
        else:
            builder.drawn_piece(name, triples(cells_of(shape), builder.grid()), supply)
    for name, supply in named:
        if name not in shapes:
            builder.pieces(name, supply)
    for name, count in use.items():
        if name not in shapes:
            builder.use_pieces(name, supply_text(count))


def add_holes(builder: _native.Builder, holes: Iterable[Cell | str | date] | date) -> None:
    grid = builder.grid()
    for hole in [holes] if isinstance(holes, str | date) else holes:
        if isinstance(hole, date):
            builder.date_holes(hole.month, hole.day, hole.isoweekday())
        elif not isinstance(hole, str):
            builder.hole(triple(hole, grid))
        elif "," in hole and all(part.strip().isdigit() for part in hole.split(",")):
            # The library would count this from 1.
            raise InputError(f"the hole {hole!r} is a string", "give a cell as a tuple, and only a label as a string")
        else:
            builder.labelled_hole(hole)
