"""From the arguments of `Puzzle` to the fields of the library's statement."""

import os
from collections.abc import Iterable, Mapping
from datetime import date
from itertools import product
from typing import Any, TypeAlias, cast

from pavage._arguments import (
    Array,
    Cell,
    File,
    Names,
    Region,
    Supply,
    Wrap,
    cells_of,
    content_of,
    numbers,
    numbers_of_each,
    supply_text,
    value_of,
    whole,
)
from pavage.errors import InputError

Board: TypeAlias = File | tuple[int, int] | tuple[int, int, int] | Region


def source_of(board: Board) -> tuple[bytes, str | None] | list[list[int]]:
    """The bytes and the name of a file, or cells."""
    if isinstance(board, tuple) and board and all(hasattr(side, "__index__") for side in board):
        if len(board) not in (2, 3):
            raise InputError(f"a size has 2 sides or 3, and {board} has {len(board)}")
        board = "x".join(str(whole(side, "each side", least=1)) for side in cast(Iterable[int], board))
    if isinstance(board, str | os.PathLike):
        return content_of(board)
    if not isinstance(board, Iterable | Array) or isinstance(board, bytes):
        raise TypeError(f"a board must be text, a path, a size, cells or an array, not {type(board).__name__}")
    return region(cast(Region, board))


def region(cells: Region, unrolled: bool = False) -> list[list[int]]:
    return numbers_of_each(cells_of(cells), unrolled)


def as_rectangle(array: Array) -> tuple[str, list[Cell]]:
    """A size and its holes. A wrap joins the edges of the whole array, which its cells alone do not show."""
    rows, columns = cast(Any, array).shape
    cells = set(cells_of(array))
    return f"{rows}x{columns}", [cell for cell in product(range(rows), range(columns)) if cell not in cells]


def rules_of(
    wrap: Wrap | None, rules: Names, total: Supply | None, values: Mapping[str, int] | None
) -> dict[str, object]:
    return {
        "wrap": wrap,
        # A comma belongs to a rule's own list.
        "rules": [rules] if isinstance(rules, str) else list(rules),
        "total": None if total is None else supply_text(total),
        "values": [(name, value_of(value)) for name, value in (values or {}).items()],
    }


def groups_of(groups: Mapping[str, int | Mapping[int, int]]) -> list[tuple[str, int | dict[int, int]]]:
    def stated(group: int | Mapping[int, int]) -> int | dict[int, int]:
        if not isinstance(group, Mapping):
            return whole(group, "a group", bits=32)
        return {whole(own, "a group", bits=32): whole(copies, "a count", bits=32) for own, copies in group.items()}

    return [(name, stated(group)) for name, group in groups.items()]


def problem_name(problem: int | str | None) -> str | None:
    return problem if problem is None or isinstance(problem, str) else str(whole(problem, "problem") + 1)


def drawn(shapes: Mapping[str, str | Region]) -> list[tuple[str, str | list[list[int]]]]:
    return [(name, shape if isinstance(shape, str) else region(shape)) for name, shape in shapes.items()]


def holes_of(holes: Iterable[Cell | str | date] | date) -> list[dict[str, object]]:
    return [_hole(hole) for hole in ([holes] if isinstance(holes, str | date) else holes)]


def _hole(hole: Cell | str | date) -> dict[str, object]:
    if isinstance(hole, date):
        return {"date": {"month": hole.month, "day": hole.day, "weekday": hole.isoweekday()}}
    if not isinstance(hole, str):
        return {"at": numbers(hole)}
    if "," in hole and all(part.strip().isdigit() for part in hole.split(",")):
        # The library would count this from 1.
        raise InputError(f"the hole {hole!r} is a string", "give a cell as a tuple, and only a label as a string")
    return {"named": [hole, None]}
