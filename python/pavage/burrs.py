"""Solids that come apart: moves, solutions and designs. They are plain data, so they compare and pickle."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from pavage._arguments import numbers
from pavage._asking import ask, text_of
from pavage.errors import _unless_stopped
from pavage.picture import Picture, _Pictured
from pavage.results import Tiling

if TYPE_CHECKING:
    from pavage.puzzle import Puzzle


@dataclass(frozen=True)
class Move:
    """Some pieces slide together. It prints as a sentence.

    Attributes:
        pieces: Indices into the placements of the tiling.
        step: What one step adds to the layer, the row and the column of each of their cells.
        distance: How many steps they go. None is a separation: they leave, and are a part of their own from then on.
    """

    pieces: tuple[int, ...]
    step: tuple[int, int, int]
    distance: int | None
    _text: str = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self._text

    def _listed(self) -> dict[str, Any]:
        extent = {"separates": True} if self.distance is None else {"distance": self.distance}
        return {"pieces": [piece + 1 for piece in self.pieces], "step": self.step, **extent}


@dataclass(frozen=True)
class Disassembly(_Pictured):
    """An assembly that comes apart, and how. It prints as a drawing and numbered moves.

    Attributes:
        moves: A part's moves end with its separation. Those of the part that stays follow, then those of the other.
        levels: The moves to each separation in turn. A later part that comes apart in single moves is left out.
        labels: What the moves call each placement.
    """

    tiling: Tiling = field(repr=False)
    moves: tuple[Move, ...] = field(repr=False)
    levels: tuple[int, ...]
    labels: tuple[str, ...] = field(repr=False, compare=False)

    @property
    def level(self) -> int:
        """The fewest moves that take the first pieces out."""
        return self.levels[0]

    def __str__(self) -> str:
        return "\n".join([str(self.tiling), *(f"{number}. {move}" for number, move in enumerate(self.moves, 1))])

    def picture(self) -> Picture:
        """A sheet of numbered steps, with the pieces before each move."""
        return _sheet(self.tiling.puzzle, [self])

    def to_json(self) -> str:
        """An answer as `pavage verify` reads it, in which cells and pieces count from 1."""
        return _answer([self])

    def _given(self) -> dict[str, Any]:
        tiling = [(own.piece, [numbers(cell) for cell in own.cells]) for own in self.tiling]
        return {"tiling": tiling, "moves": [(move.pieces, move.step, move.distance) for move in self.moves]}

    def _listed(self) -> dict[str, Any]:
        moves = [move._listed() for move in self.moves]
        return {"level": self.level, "placements": self.tiling._listed(), "moves": moves}


@dataclass(frozen=True)
class Disassembled(_Pictured):
    """The assemblies of a puzzle that come apart. It iterates over them.

    Attributes:
        assemblies: How many there are, whether or not they come apart. It is None if the search ended early.
    """

    puzzle: Puzzle = field(repr=False, compare=False)
    solutions: tuple[Disassembly, ...] = field(repr=False)
    assemblies: int | None
    _summary: str = field(repr=False, compare=False)

    @property
    def levels(self) -> list[int]:
        """The level of each solution, ascending."""
        return sorted(solution.level for solution in self)

    def __iter__(self) -> Iterator[Disassembly]:
        return iter(self.solutions)

    def __len__(self) -> int:
        return len(self.solutions)

    def __getitem__(self, index: int) -> Disassembly:
        return self.solutions[index]

    def __str__(self) -> str:
        return self._summary

    def to_json(self) -> str:
        """An answer as `pavage verify` reads it, in which cells and pieces count from 1."""
        return _answer(self)

    def picture(self) -> Picture:
        """The sheet of steps of the first solution of the highest level."""
        return _sheet(self.puzzle, sorted(self, key=lambda solution: -solution.level)[:1])

    def to_xmpuzzle(self) -> str:
        """The text of a BurrTools file with the puzzle and these solutions."""
        solutions = [solution._given() for solution in self]
        return text_of(self.puzzle._puzzle, "keep", {}, solutions=solutions, assemblies=self.assemblies)


@dataclass(frozen=True)
class Design:
    """The best design that a search found.

    Attributes:
        puzzle: The board with the changed pieces.
        solution: A solution of that puzzle.
        count: How many it has, up to rotation and reflection. None if they were too many to count.
        changed: How many cells of the assembly have changed hands.
        seed: With `tries`, gives this design again.
    """

    puzzle: Puzzle = field(repr=False, compare=False)
    solution: Disassembly
    count: int | None
    changed: int
    seed: int
    tries: int
    _summary: str = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self._summary


def _sheet(puzzle: Puzzle, solutions: Iterable[Disassembly]) -> Picture:
    return Picture(ask(puzzle._puzzle, "keep", {}, solutions=[own._given() for own in solutions]).drawing())


def _answer(solutions: Iterable[Disassembly]) -> str:
    return json.dumps({"solutions": [solution._listed() for solution in solutions]})


def _disassembly(puzzle: Puzzle, found: Mapping[str, Any]) -> Disassembly:
    moves = tuple(Move(tuple(pieces), tuple(step), distance, text) for pieces, step, distance, text in found["moves"])
    return Disassembly(puzzle._tiling(found["tiling"]), moves, tuple(found["levels"]), tuple(found["labels"]))


def _disassembled(puzzle: Puzzle, found: Mapping[str, Any]) -> Disassembled:
    solutions = tuple(_disassembly(puzzle, solution) for solution in found["solutions"])
    return _unless_stopped(Disassembled(puzzle, solutions, found["assemblies"], found["summary"]), found["stop"])
