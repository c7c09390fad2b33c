"""Whether shapes tile the whole plane."""

import json
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, Unpack

from pavage import _native
from pavage._arguments import Array, Cell, File, Grid, Names, Region, content_of, names, whole
from pavage._asking import ask, request
from pavage._building import drawn
from pavage.counting import Part, _named
from pavage.errors import InputError
from pavage.picture import Picture, _Pictured
from pavage.puzzle import Puzzle
from pavage.results import Verdict
from pavage.run import RunOptions, _start

Shapes: TypeAlias = Names | File | Region | Mapping[str, str | Region] | Puzzle
_Patch: TypeAlias = tuple[tuple[int, tuple[Cell, ...]], ...]


class HeeschNumbers(NamedTuple):
    """How many coronas can surround a shape: with no hole, and if the last may leave holes."""

    hc: int
    hh: int


@dataclass(frozen=True)
class PlaneJudgement:
    """Whether one shape tiles the plane.

    Attributes:
        tiles: None if it is undecided.
        isohedral: For a tiler, the fewest orbits of tiles that any tiling has.
        heesch: For a non-tiler with no hole.
        patch: Copies of the shape, each as a number and cells. For a tiler they are one period, numbered by orbit from
            0. Otherwise the number is the corona, and the shape itself is corona 0.
        patch_with_holes: One more corona, where `heesch.hh` is more than `heesch.hc`.
        translations: For a tiler, two steps in rows and columns that repeat the patch over the plane.
    """

    name: str
    tiles: bool | None
    isohedral: int | None
    heesch: HeeschNumbers | None
    patch: _Patch = field(repr=False)
    patch_with_holes: _Patch | None = field(repr=False)
    translations: tuple[Cell, ...] | None = field(repr=False)


@dataclass(frozen=True)
class CensusSummary:
    """How many shapes there are of each sort. `hc` and `hh` say how many have the Heesch number 0, 1, 2 and so on."""

    shapes: int
    tilers: int
    non_tilers: int
    undecided: int
    anisohedral: int
    with_holes: int
    hc: list[int]
    hh: list[int]


class Census(_Pictured):
    """What `plane` found.

    Attributes:
        shapes: A judgement for each shape, in order.
        summary: Their tallies.
        reason: Why some are undecided, if any are.
    """

    def __init__(self, reply: _native.Reply) -> None:
        self._json, self._text, self._picture = reply.text().rstrip(), reply.value()["census"], Picture(reply.drawing())
        answer = json.loads(self._json)
        self.shapes: tuple[PlaneJudgement, ...] = tuple(map(_judgement, answer["shapes"]))
        self.summary = CensusSummary(**answer["summary"])
        self.reason: str | None = answer.get("reason")

    def __repr__(self) -> str:
        return f"<Census of {self.summary.shapes}: {self.summary.tilers} tile, {self.summary.non_tilers} do not>"

    def __str__(self) -> str:
        return str(self._text)

    def picture(self) -> Picture:
        """Each tiler coloured by orbit, and each other shape by corona."""
        return self._picture

    def to_json(self) -> str:
        """What `pavage plane --json` prints. Cells and orbits count from 1 there."""
        return self._json

    def save(self, path: File) -> None:
        """Writes that JSON, for the commands `pavage verify` and `pavage merge`."""
        Path(path).write_text(self._json + "\n", encoding="utf-8")

    def verify(self, shapes: Shapes, *, grid: Grid | None = None, **options: Unpack[RunOptions]) -> Verdict:
        """Checks the certificates against these shapes, with code that the searches do not share."""
        return Verdict(**ask(_subject(shapes, grid, options), "verify", options, answer=self._json).value())

    @classmethod
    def merge(cls, parts: Iterable["Census | File"]) -> "Census":
        """The whole census, from all its shards or their files. It has no picture."""
        listed = [Part(part.to_json()) if isinstance(part, Census) else part for part in parts]
        reply = _native.merge([_named(index, part) for index, part in enumerate(listed)], _start({}))
        if "census" not in reply.value():
            raise InputError("these are the shards of a count", "add them up with pavage.merge")
        return cls(reply)


def plane(
    shapes: Shapes, *, grid: Grid | None = None, shard: tuple[int, int] | None = None, **options: Unpack[RunOptions]
) -> Census:
    """Decides for each shape whether its copies, turned and mirrored, tile the plane.

    >>> plane("#...#\\n#####").shapes
    (PlaneJudgement(name='shape', tiles=False, isohedral=None, heesch=HeeschNumbers(hc=1, hh=1)),)

    A limit raises nothing: the shapes that are left are undecided. With no `time_limit`, a shape is left undecided at 8
    coronas and 16 orbits.

    Args:
        shapes: Pieces and sets by name; one shape, as a picture, cells or an array; a mapping from names to such
            shapes; a file; or a puzzle, for its pieces.
        grid: What the cells are shaped like, if the names do not say.
        shard: `(index, shards)` judges only part `index`, counted from 0, for `Census.merge`.
    """
    part = None if shard is None else f"{whole(shard[0], 'the index of a shard') + 1}/{whole(shard[1], 'shards')}"
    return Census(ask(_subject(shapes, grid, options), "plane", options, shard=part))


def _subject(shapes: Shapes, grid: Grid | None, options: RunOptions) -> _native.Subject:
    if isinstance(shapes, Puzzle):
        if grid not in (None, shapes.grid):
            raise InputError(f"the puzzle is on the {shapes.grid} grid", "drop grid")
        return shapes._puzzle
    run = _start(options)
    # No name in the catalogue has one of these signs.
    if isinstance(shapes, os.PathLike) or (isinstance(shapes, str) and any(sign in shapes for sign in "#.\n")):
        return _native.Subject.pieces(content_of(shapes), request(grid=grid), run)
    if isinstance(shapes, Array):
        shapes = {"shape": shapes}
    if isinstance(shapes, Mapping):
        return _native.Subject.pieces(None, request(grid=grid, shapes=drawn(shapes)), run)
    listed: list[Any] = names(shapes) if isinstance(shapes, str) else list(shapes)
    if all(isinstance(name, str) for name in listed):
        return _native.Subject.pieces(None, request(grid=grid, use=[(name, "1") for name in listed]), run)
    return _subject({"shape": listed}, grid, options)


def _judgement(shape: dict[str, Any]) -> PlaneJudgement:
    certificate, heesch = shape["certificate"], shape["heesch"] and HeeschNumbers(**shape["heesch"])
    holed, steps = certificate.get("patch_with_holes"), certificate.get("translations")
    patches = _patch(certificate["patch"]), holed and _patch(holed)
    return PlaneJudgement(
        shape["name"], shape["tiles"], shape["isohedral"], heesch, *patches, steps and tuple(map(tuple, steps))
    )


def _patch(copies: list[dict[str, Any]]) -> _Patch:
    return tuple(
        (own["orbit"] - 1 if "orbit" in own else own["corona"], tuple((row - 1, at - 1) for row, at in own["cells"]))
        for own in copies
    )
