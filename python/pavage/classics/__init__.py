"""The classic problems: four on boards, and the rest on lists of numbers."""

from pavage.classics.boards import PrimeGrid, Queens, Strip, Tile, Trominoes
from pavage.classics.tables import (
    Arrangement,
    ClosestPair,
    Schedule,
    Slot,
    Waits,
    argsort,
    closest,
    flowers,
    median,
    quantile,
    schedule,
    select,
    sort,
)

__all__ = [
    "Arrangement",
    "ClosestPair",
    "PrimeGrid",
    "Queens",
    "Schedule",
    "Slot",
    "Strip",
    "Tile",
    "Trominoes",
    "Waits",
    "argsort",
    "closest",
    "flowers",
    "median",
    "quantile",
    "schedule",
    "select",
    "sort",
]
