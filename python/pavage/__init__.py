"""Exact answers about covering a board with pieces.

>>> import pavage
>>> pavage.Puzzle("6x10", once="pentominoes").count()
9356

Cells, ranks and shards count from 0. The classic problems are in `pavage.classics`, and counts on a Dask cluster in
`pavage.distributed`. The public names are those in the `__all__` of these three; import them from there.
"""

from pavage import _native, classics
from pavage._arguments import Cell
from pavage.burrs import Design, Disassembled, Disassembly, Move
from pavage.catalogue import PieceSet, pieces
from pavage.census import Census, CensusSummary, HeeschNumbers, PlaneJudgement, plane
from pavage.counting import Countable, Counts, Estimate, Part, merge
from pavage.cover import Colored, ExactCover
from pavage.errors import InputError, LimitError, MemoryLimitError, PavageError, TimeLimitError
from pavage.family import Family, Smallest
from pavage.picture import Picture
from pavage.puzzle import Puzzle
from pavage.results import (
    Best,
    Challenge,
    Explanation,
    Levels,
    Packing,
    Piece,
    Placement,
    Proof,
    SolvableSweep,
    Sweep,
    Tiling,
    Verdict,
)
from pavage.run import RunOptions
from pavage.series import Formula, Series

__version__: str = _native.VERSION

__all__ = [
    "Best",
    "Cell",
    "Census",
    "CensusSummary",
    "Challenge",
    "Colored",
    "Countable",
    "Counts",
    "Design",
    "Disassembled",
    "Disassembly",
    "Estimate",
    "ExactCover",
    "Explanation",
    "Family",
    "Formula",
    "HeeschNumbers",
    "InputError",
    "Levels",
    "LimitError",
    "MemoryLimitError",
    "Move",
    "Packing",
    "Part",
    "PavageError",
    "Picture",
    "Piece",
    "PieceSet",
    "Placement",
    "PlaneJudgement",
    "Proof",
    "Puzzle",
    "RunOptions",
    "Series",
    "Smallest",
    "SolvableSweep",
    "Sweep",
    "Tiling",
    "TimeLimitError",
    "Verdict",
    "classics",
    "merge",
    "pieces",
    "plane",
]
