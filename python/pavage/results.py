"""The answers about a puzzle. They are plain data, so they compare and pickle."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, Self, TypeAlias, TypeVar

from pavage import _native
from pavage._arguments import Cell, File, name_of
from pavage.picture import Picture, _Pictured

if TYPE_CHECKING:
    from pavage.puzzle import Puzzle

Coloring: TypeAlias = Literal["auto", "piece", "orientation", "neighbours"]
Grade: TypeAlias = Literal["easy", "medium", "hard", "expert"]
Solution = TypeVar("Solution", covariant=True)
_Found = TypeVar("_Found")


class Piece(NamedTuple):
    """A kind of piece, and how many copies a tiling uses. `most` is None where there is no end to them."""

    name: str
    size: int
    least: int
    most: int | None


class _Pair(NamedTuple):
    piece: str
    cells: tuple[Cell, ...]


class Placement(_Pair):
    """The name of a piece, and the cells that it covers in reading order. It unpacks as those two.

    On a board that wraps, two placements on the same cells differ if they cross the seam differently.
    """

    _unrolled: tuple[Cell, ...] | None = None

    def __new__(cls, piece: str, cells: tuple[Cell, ...], unrolled: tuple[Cell, ...] | None = None) -> Self:
        placement = tuple.__new__(cls, (piece, cells))
        if unrolled is not None:
            placement._unrolled = unrolled
        return placement

    @property
    def unrolled(self) -> tuple[Cell, ...]:
        """The piece in its own shape. On a board that wraps it may run on past an edge, and else it is `cells`."""
        return self.cells if self._unrolled is None else self._unrolled

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Placement) and self.unrolled != other.unrolled:
            return False
        return tuple.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = tuple.__hash__

    def __repr__(self) -> str:
        unrolled = "" if self.unrolled == self.cells else f", unrolled={self.unrolled!r}"
        return f"Placement(piece={self.piece!r}, cells={self.cells!r}{unrolled})"

    def _listed(self) -> dict[str, Any]:
        lists = {"cells": self.cells, "unrolled": self._unrolled}
        numbered = {key: [[int(n) + 1 for n in cell] for cell in own] for key, own in lists.items() if own is not None}
        return {"piece": self.piece, **numbered}


@dataclass(frozen=True)
class Tiling(_Pictured):
    """Pieces on a board. It iterates over its placements, and prints as a drawing."""

    puzzle: Puzzle = field(repr=False, compare=False)
    placements: tuple[Placement, ...]

    def __iter__(self) -> Iterator[Placement]:
        return iter(self.placements)

    def __len__(self) -> int:
        return len(self.placements)

    def __getitem__(self, index: int) -> Placement:
        return self.placements[index]

    def __bool__(self) -> bool:
        # With gaps, a tiling may have no pieces, and `if puzzle.solve():` must still see it.
        return True

    def __str__(self) -> str:
        return self.puzzle._text(self)

    def picture(self, color_by: Coloring = "auto") -> Picture:
        """The tiling, with colours that stand for what `color_by` says."""
        return self.puzzle.picture([self], color_by)

    def to_json(self) -> str:
        """An answer as `pavage verify` reads it, in which cells count from 1."""
        return json.dumps({"status": "solved", "solutions": [self._listed()]})

    def _listed(self) -> list[dict[str, Any]]:
        return [placement._listed() for placement in self]


@dataclass(frozen=True)
class Packing(_Pictured):
    """The best packing that was found. It covers `covered` cells, and it is proved that none covers over `bound`."""

    tiling: Tiling = field(repr=False)
    covered: int
    bound: int
    summary: str = field(repr=False, compare=False)

    @property
    def optimal(self) -> bool:
        """Whether it is proved that no packing covers more."""
        return self.covered == self.bound

    def __str__(self) -> str:
        return f"{self.tiling}\n{self.summary}"

    def picture(self) -> Picture:
        """The pieces on the board."""
        return self.tiling.picture()

    def to_json(self) -> str:
        """An answer as `pavage verify` reads it, in which cells count from 1."""
        figures = {"covered": self.covered, "bound": self.bound, "optimal": self.optimal}
        return json.dumps({"status": "solved", **figures, "solutions": [self.tiling._listed()]})


@dataclass(frozen=True)
class Best(Generic[Solution]):
    """The best solution that was found, and what is proved about it.

    Attributes:
        solution: A tiling, or the options of an exact cover problem.
        best: How much it has of what was asked.
        bound: It is proved that no solution does better than this.
        count: How many solutions reach the best, if that was asked and no limit came first.
    """

    solution: Solution = field(repr=False)
    best: int
    bound: int
    count: int | None
    _summary: str = field(repr=False, compare=False)

    @property
    def optimal(self) -> bool:
        """Whether it is proved that no solution is better."""
        return self.best == self.bound

    def __str__(self) -> str:
        return f"{self.solution}\n{self._summary}"

    def _repr_svg_(self) -> str | None:
        return self.solution._repr_svg_() if isinstance(self.solution, Tiling) else None


def _best(solution: _Found, found: Mapping[str, Any]) -> Best[_Found]:
    return Best(solution, found["best"], found["bound"], found["count"], found["summary"])


@dataclass(frozen=True)
class Proof:
    """Weights that rule out a tiling. What is not listed weighs 0.

    With a modulus, every placement weighs 0 modulo it and the board does not. Without one, every placement weighs at
    least 0 and the board less. `gap` is the weight of leaving a cell bare, where the number of those is limited.
    """

    cells: Mapping[Cell, int]
    pieces: Mapping[str, int]
    modulus: int | None
    gap: int


@dataclass(frozen=True)
class Explanation(_Pictured):
    """A tiling, or why there is none. It prints as the argument, whose sentences count cells from 1.

    Attributes:
        tiling: A tiling, if there is one.
        reason: Otherwise, the argument in words.
        remedy: A changed rule under which there is a tiling, if one was found.
        proof: The argument as weights; None if only a search shows that there is no tiling.
    """

    tiling: Tiling | None
    reason: str | None
    remedy: str | None
    proof: Proof | None = field(repr=False)
    _json: str = field(repr=False, compare=False)
    _text: str = field(repr=False, compare=False)
    _picture: Picture = field(repr=False, compare=False)

    def __str__(self) -> str:
        return f"{self._text}\n\n{self.remedy}" if self.remedy else self._text

    def picture(self) -> Picture:
        """The tiling, or the coloured board under the argument."""
        return self._picture

    def to_json(self) -> str:
        """What `pavage explain --json` prints, in which cells count from 1."""
        return self._json


@dataclass(frozen=True)
class Verdict:
    """What came of a check. It is true only if the answer was checked and is right."""

    accepted: bool
    text: str

    def __bool__(self) -> bool:
        return self.accepted

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Challenge(_Pictured):
    """A puzzle with exactly one completion.

    Attributes:
        puzzle: The puzzle with its clues placed.
        solution: Its only tiling.
        placed: How many pieces are placed.
        seed: Gives this challenge again, or the set of levels that it is in.
        difficulty: The grade that its dead ends earn.
        choices: How many choices a plain search makes in solving it.
        dead_ends: How many of those lead nowhere.
    """

    puzzle: Puzzle = field(repr=False, compare=False)
    solution: Tiling = field(repr=False)
    placed: int
    seed: int
    difficulty: Grade
    choices: int
    dead_ends: int

    def __str__(self) -> str:
        return str(self.puzzle)

    def picture(self) -> Picture:
        """The board with its clues."""
        return self.puzzle.picture()


@dataclass(frozen=True)
class Levels(_Pictured):
    """Challenges that differ even up to the board's symmetry. It iterates over them, the easiest first.

    Attributes:
        seed: Gives this set again.
        exhaustive: Whether they are fewer than were asked for, and there is no other with no piece to spare.
    """

    challenges: tuple[Challenge, ...] = field(repr=False)
    seed: int
    exhaustive: bool
    _text: str = field(repr=False, compare=False)
    _picture: Picture = field(repr=False, compare=False)
    _files: Mapping[str, str] = field(repr=False, compare=False)

    def __iter__(self) -> Iterator[Challenge]:
        return iter(self.challenges)

    def __len__(self) -> int:
        return len(self.challenges)

    def __getitem__(self, index: int) -> Challenge:
        return self.challenges[index]

    def __str__(self) -> str:
        return self._text

    def picture(self) -> Picture:
        """Every level beside its answer."""
        return self._picture

    def save(self, folder: File) -> None:
        """Writes a puzzle file for each level, `index.json` and `sheet.html`, to a folder that holds no levels yet."""
        folder = Path(folder)
        folder.mkdir(parents=True, exist_ok=True)
        _native.refuse_old_levels(name_of(folder), [path.name for path in folder.iterdir() if path.name.isascii()])
        for name, text in self._files.items():
            (folder / name).write_bytes(text.encode())


@dataclass(frozen=True)
class Sweep(_Pictured):
    """The number of tilings for each choice of holes. `counts` is keyed by a tuple of the holes.

    In the `partial` of a `LimitError`, `unfinished` boards are missing from `counts` and from `total`.
    """

    counts: Mapping[tuple[Cell, ...], int] = field(repr=False)
    total: int
    _text: str = field(repr=False, compare=False)
    _picture: Picture = field(repr=False, compare=False)
    unfinished: int = 0

    def __str__(self) -> str:
        return self._text

    def picture(self) -> Picture:
        """A heat map: each cell shows the tilings of all the boards that have a hole there."""
        return self._picture


@dataclass(frozen=True)
class SolvableSweep(_Pictured):
    """For each choice of holes, whether there is a tiling. `solvable` is keyed by a tuple of the holes.

    In the `partial` of a `LimitError`, `unfinished` boards are missing from it.
    """

    solvable: Mapping[tuple[Cell, ...], bool] = field(repr=False)
    _text: str = field(repr=False, compare=False)
    _picture: Picture = field(repr=False, compare=False)
    unfinished: int = 0

    def __str__(self) -> str:
        return self._text

    def picture(self) -> Picture:
        """A heat map: each cell shows how many of the boards that have a hole there can be tiled."""
        return self._picture
