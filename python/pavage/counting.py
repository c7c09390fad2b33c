"""What puzzles, exact cover problems and queens share: counts, checkpoints, shards and estimates."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import repeat
from pathlib import Path
from typing import NamedTuple, Unpack

from pavage import _native
from pavage._arguments import File, read_file, seconds, whole
from pavage._asking import request
from pavage.burrs import Disassembled, _disassembled
from pavage.errors import InputError
from pavage.run import RunOptions, _Listener, _start


class Counts(NamedTuple):
    """How many solutions there are: in all, up to rotation, and up to rotation and reflection.

    `rotation` is None on a Möbius band or a Klein bottle, where a piece can slide into its mirror image.
    """

    all: int
    rotation: int | None
    reflection: int


@dataclass(frozen=True)
class Part:
    """What one shard found, for `merge`. `json` is what `pavage count --shard` prints."""

    json: str = field(repr=False)

    def save(self, path: File) -> None:
        """Writes a file that `merge` and the command `pavage merge` read."""
        Path(path).write_text(self.json + "\n", encoding="utf-8")


@dataclass(frozen=True)
class Estimate:
    """What a count would take: the likeliest seconds on one core, with a likely range from `low` to `high`.

    Attributes:
        memory: The least, the likeliest and the most bytes.
        is_guess: Whether the figures extend the first moments of the work, and rest on no sample of the whole.
    """

    core_seconds: float | None
    low: float | None
    high: float | None
    text: str = field(repr=False)
    memory: tuple[float, float, float] | None = None
    is_guess: bool = False

    def __str__(self) -> str:
        return self.text


class Countable(ABC):
    """A problem whose count can be estimated, checkpointed and cut into shards."""

    @abstractmethod
    def _subject(self, options: RunOptions) -> tuple[_native.Subject, RunOptions]:
        """The native problem, and the options that it leaves to the run."""

    def count(
        self, *, checkpoint: File | None = None, checkpoint_every: float | None = None, **options: Unpack[RunOptions]
    ) -> int:
        """The number of solutions. Those that differ by a symmetry count apart.

        Args:
            checkpoint: A file to go on from if it exists. It is saved at intervals, at a limit and on Ctrl-C.
            checkpoint_every: The seconds between saves.
        """
        total: int = self._count(_checkpoint(checkpoint, checkpoint_every), options).value()["count"]
        return total

    def count_distinct(
        self, *, checkpoint: File | None = None, checkpoint_every: float | None = None, **options: Unpack[RunOptions]
    ) -> Counts:
        """The number of solutions, and of their classes under the board's symmetries. See `count`."""
        counted = self._count(_checkpoint(checkpoint, checkpoint_every), options, distinct=True).value()
        return Counts(counted["count"], *counted["classes"])

    def count_shard(
        self,
        index: int,
        shards: int,
        *,
        distinct: bool = False,
        by: str | None = None,
        checkpoint: File | None = None,
        checkpoint_every: float | None = None,
        **options: Unpack[RunOptions],
    ) -> Part:
        """Part `index`, counted from 0, of a count that is cut into `shards`. `merge` adds the parts up.

        `by` splits the count of a puzzle as in `Puzzle.count`.
        """
        return self._part(index, shards, distinct, _checkpoint(checkpoint, checkpoint_every), options, by=by)

    def estimate(self, **options: Unpack[RunOptions]) -> Estimate:
        """Says in about a second how long `count` would take, and how much memory."""
        figures = self._count(None, options, estimate=True).value()
        low, likely, high = figures["core_seconds"] or (None, None, None)
        return Estimate(likely, low, high, figures["text"], tuple(figures["bytes"]), figures["is_guess"])

    def _part(
        self,
        index: int,
        shards: int,
        distinct: bool,
        checkpoint: tuple[File, float | None] | None,
        options: RunOptions,
        listener: _Listener | None = None,
        by: str | None = None,
    ) -> Part:
        shard = _shard(index, shards)
        reply = self._count(checkpoint, options, listener, shard=shard, distinct=bool(distinct), by=by)
        return Part(reply.text().rstrip())

    def _count(
        self,
        checkpoint: tuple[File, float | None] | None,
        options: RunOptions,
        listener: _Listener | None = None,
        **fields: object,
    ) -> _native.Reply:
        subject, options = self._subject(options)
        return _native.count(subject, request(**fields), checkpoint, _start(options, listener))


def merge(parts: Iterable[Part | File]) -> int | Counts | list[int] | list[Counts] | Disassembled:
    """Adds up the parts of all shards, or their files. It gives `Counts` if they were counted with `distinct`.

    If they were counted with `by`, it gives a list of such, as `Puzzle.count` does. The parts of
    `Puzzle.disassemble_shard` give what `Puzzle.disassemble` does.

    Raises:
        InputError: A part is missing, repeated, damaged, or from another puzzle or split.
    """
    merged = _native.merge([_named(index, part) for index, part in enumerate(parts)], _start({})).value()
    if "solutions" in merged:
        from pavage.puzzle import Puzzle  # It imports this module.

        return _disassembled(Puzzle._of(merged["puzzle"]), merged)
    if "census" in merged:
        raise InputError("these are the shards of a census", "put them together with pavage.Census.merge")
    if lists := merged["by"]:
        return _classes(lists) if merged["classes"] else list(lists["count"])
    total: int = merged["count"]
    return Counts(total, *merged["classes"]) if merged["classes"] else total


def _classes(lists: Mapping[str, Sequence[int]]) -> list[Counts]:
    rotation: Iterable[int | None] = lists.get("rotation", repeat(None))
    return list(map(Counts, lists["count"], rotation, lists["reflection"]))


def _named(index: int, part: Part | File) -> tuple[str, bytes]:
    return (f"parts[{index}]", part.json.encode()) if isinstance(part, Part) else (os.fspath(part), read_file(part))


def _total(parts: Iterable[Part]) -> int:
    total = merge(parts)
    assert isinstance(total, int)
    return total


def _totals(parts: Iterable[Part]) -> Counts:
    totals = merge(parts)
    assert isinstance(totals, Counts)
    return totals


def _shard(index: int, shards: int) -> str:
    if whole(index, "index") >= whole(shards, "shards", least=1):
        raise InputError(f"index must be less than shards, and {index} is not less than {shards}")
    return f"{whole(index, 'index') + 1}/{whole(shards, 'shards')}"


def _checkpoint(file: File | None, interval: float | None) -> tuple[File, float | None] | None:
    if file is None and interval is not None:
        raise InputError("checkpoint_every needs a checkpoint to save to")
    return None if file is None else (file, seconds(interval, "checkpoint_every"))
