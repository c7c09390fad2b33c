"""A board, its pieces and the rules, and every question about them."""

import json
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, Unpack, cast, overload

from pavage import _native, _pickling
from pavage._arguments import (
    Array,
    Cell,
    File,
    Grid,
    Names,
    Region,
    Supply,
    Turn,
    Wrap,
    length,
    names,
    numbers,
    seed_of,
    supply_text,
    whole,
)
from pavage._asking import ask, request, text_of
from pavage._building import Board, as_rectangle, drawn, groups_of, holes_of, problem_name, region, rules_of, source_of
from pavage.burrs import Design, Disassembled, Disassembly, _disassembled, _disassembly
from pavage.counting import Countable, Counts, Part, _checkpoint, _classes, _shard
from pavage.errors import InputError, _unless_stopped
from pavage.picture import Picture, _Pictured
from pavage.results import (
    Best,
    Challenge,
    Coloring,
    Explanation,
    Grade,
    Levels,
    Packing,
    Piece,
    Placement,
    Proof,
    SolvableSweep,
    Sweep,
    Tiling,
    Verdict,
    _best,
)
from pavage.run import RunOptions, _Deaf, _start


class Puzzle(Countable, _Pictured):
    """A board, its pieces and the rules. It never changes once it is made.

    >>> Puzzle("8x8", any="domino", holes=[(0, 0), (7, 7)]).count()
    0
    >>> Puzzle((2, 3), shapes={"corner": "##\\n#."}, use={"corner": 2}).count()
    2
    >>> Puzzle("4x6", any="domino", wrap="cylinder", rules="tatami").count()
    11

    Args:
        board: A size, as "6x10" or (6, 10); a name, as "aztec:4"; a picture; a TOML puzzle; the path of a file; a
            collection of cells; or an array that is true where there is a cell.
        once: Pieces or sets to use exactly once each, as "pentominoes" or ["T4", "L4"].
        any: Pieces or sets to use as often as needed.
        use: How many of a piece, or of each piece in a set: 3, range(1, 5), "2.." or "any".
        shapes: Pieces of your own, by name, each a picture, cells or an array. There is one of each, unless `any` or
            `use` names it. A picture in several letters is a piece for each, called by the name and the letter.
        grid: What the cells are shaped like. By default three coordinates mean cubes, and two mean squares.
        turn: How pieces may be turned. The default is "flip", and "rotate" for solids.
        holes: Cells to take off the board, or their labels. On a calendar, a date takes off its month and day.
        gaps: Lets any cell stay uncovered.
        wrap: Joins edges of the rectangle around a board of squares: "cylinder" the left to the right, "tube" the top
            to the bottom, "torus" both, "mobius" the left to the right upside down, and "klein" that and the tube's.
        rules: A rule or several: "tatami", "fault-free", "fault-free=vertical", "apart", "no-touch", "maximal" or
            "buildable". "apart=T4,L4" and "no-touch=T4,L4" are about those pieces alone.
        total: How many pieces there are in all, in the forms of `use`.
        values: What a piece, or each piece in a set, is worth to `best`. The others are worth 0.
        groups: The group of a piece, or of each piece in a set. Pieces of one group may stay together when a solid is
            taken apart. A mapping, such as {1: 2, 2: 1}, says how many copies each of several groups takes.
        placed: The cells of each piece that is on the board already. It is known by its shape. Under a wrap, they may
            run on past an edge.
        title: For its pictures.
        problem: Which problem of a BurrTools file, by index or name.
        encoding: How a file's text is stored, as a WHATWG label such as "windows-1251".
    """

    def __init__(
        self,
        board: Board,
        *,
        once: Names = (),
        any: Names = (),
        use: Mapping[str, Supply] | None = None,
        shapes: Mapping[str, str | Region] | None = None,
        grid: Grid | None = None,
        turn: Turn | None = None,
        holes: Iterable[Cell | str | date] | date = (),
        gaps: bool = False,
        wrap: Wrap | None = None,
        rules: Names = (),
        total: Supply | None = None,
        values: Mapping[str, int] | None = None,
        groups: Mapping[str, int | Mapping[int, int]] | None = None,
        placed: Iterable[Region] = (),
        title: str | None = None,
        problem: int | str | None = None,
        encoding: str | None = None,
    ) -> None:
        blanks: list[Cell] = []
        if wrap and isinstance(board, Array) and board.ndim == 2:
            board, blanks = as_rectangle(board)
        source = source_of(board)
        statement = request(
            grid=grid,
            problem=problem_name(problem),
            encoding=encoding if isinstance(source, tuple) and source[1] else None,
            once=names(once),
            any=names(any),
            use=[(name, supply_text(supply)) for name, supply in (use or {}).items()],
            shapes=drawn(shapes or {}),
            turn=turn,
            holes=holes_of(blanks) + holes_of(holes),
            gaps=bool(gaps),
            placed=[region(cells, unrolled=True) for cells in placed],
            title=title,
            groups=groups_of(groups or {}),
            **rules_of(wrap, rules, total, values),
        )
        self._puzzle = _native.Subject.read(source, statement, _start({}))
        if self._puzzle.is_cover():
            raise InputError("a DLX file has no board", "read it with ExactCover.from_dlx")

    @classmethod
    def _of(cls, native: _native.Subject) -> "Puzzle":
        puzzle = cls.__new__(cls)
        puzzle._puzzle = native
        return puzzle

    @cached_property
    def _parts(self) -> Mapping[str, Any]:
        return self._puzzle.parts()

    @property
    def title(self) -> str | None:
        """The title, if it has one."""
        return cast(str | None, self._parts["title"])

    @cached_property
    def grid(self) -> Grid:
        """What the cells are shaped like."""
        return cast(Grid, self._parts["grid"])

    @property
    def turn(self) -> Turn:
        """How pieces may be turned."""
        return cast(Turn, self._parts["turn"])

    @property
    def wrap(self) -> Wrap | None:
        """Which edges are joined."""
        return cast(Wrap | None, self._parts["wrap"])

    @property
    def rules(self) -> tuple[str, ...]:
        """The rules that a tiling must keep."""
        return tuple(self._parts["rules"])

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """The cells of the board, in reading order."""
        return tuple(self._puzzle.cells())

    @cached_property
    def pieces(self) -> tuple[Piece, ...]:
        """Every kind of piece, with sets spelled out."""
        return tuple(Piece(*piece) for piece in self._parts["pieces"])

    @overload
    def count(
        self,
        *,
        by: None = None,
        checkpoint: File | None = None,
        checkpoint_every: float | None = None,
        **options: Unpack[RunOptions],
    ) -> int: ...

    @overload
    def count(
        self,
        *,
        by: str,
        checkpoint: File | None = None,
        checkpoint_every: float | None = None,
        **options: Unpack[RunOptions],
    ) -> list[int]: ...

    def count(
        self,
        *,
        by: str | None = None,
        checkpoint: File | None = None,
        checkpoint_every: float | None = None,
        **options: Unpack[RunOptions],
    ) -> int | list[int]:
        """The number of tilings. Those that differ by a symmetry count apart.

        >>> Puzzle("2x2", any="domino", gaps=True).count(by="domino")
        [1, 4, 2]

        Args:
            by: A piece, a set, or "pieces" for all. It gives a list of the counts with 0, 1, 2, .. of them, up to the
                most that a tiling has.
            checkpoint: A file to go on from if it exists. It is saved at intervals, at a limit and on Ctrl-C.
            checkpoint_every: The seconds between saves.
        """
        counted = self._count(_checkpoint(checkpoint, checkpoint_every), options, by=by).value()
        return cast(int | list[int], counted["count"])

    @overload
    def count_distinct(
        self,
        *,
        by: None = None,
        checkpoint: File | None = None,
        checkpoint_every: float | None = None,
        **options: Unpack[RunOptions],
    ) -> Counts: ...

    @overload
    def count_distinct(
        self,
        *,
        by: str,
        checkpoint: File | None = None,
        checkpoint_every: float | None = None,
        **options: Unpack[RunOptions],
    ) -> list[Counts]: ...

    def count_distinct(
        self,
        *,
        by: str | None = None,
        checkpoint: File | None = None,
        checkpoint_every: float | None = None,
        **options: Unpack[RunOptions],
    ) -> Counts | list[Counts]:
        """The number of tilings, and of their classes under the board's symmetries. See `count`."""
        if by is None:
            return super().count_distinct(checkpoint=checkpoint, checkpoint_every=checkpoint_every, **options)
        return _classes(self._count(_checkpoint(checkpoint, checkpoint_every), options, by=by, distinct=True).value())

    def best(
        self,
        *,
        minimize: str | None = None,
        maximize: str | None = None,
        count: bool = False,
        **options: Unpack[RunOptions],
    ) -> Best[Tiling] | None:
        """The tiling with the least or the most of something, or None if it is proved that there is none.

        At a limit it returns its best so far, if it has one, and `optimal` is false.

        >>> Puzzle("5x5", any="monomino,2x2").best(maximize="2x2", count=True)
        Best(best=4, bound=4, count=79)

        Args:
            minimize: "pieces", "value", or the name of a piece or a set, whose copies then count.
            maximize: The same. Give one of the two.
            count: Also counts the tilings that reach the best.
        """
        found = ask(self._puzzle, "best", options, minimize=minimize, maximize=maximize, count=bool(count)).value()
        return None if found is None else _best(self._tiling(found["solution"]), found)

    def solve(self, **options: Unpack[RunOptions]) -> Tiling | None:
        """One tiling, or None if it is proved that there is none."""
        return next(map(self._tiling, ask(self._puzzle, "solve", options)), None)

    def solutions(
        self, *, distinct: bool | Literal["rotation", "reflection"] = False, **options: Unpack[RunOptions]
    ) -> Iterator[Tiling]:
        """Every tiling, each looked for when it is asked for.

        Args:
            distinct: True keeps one of those that differ by a rotation or a reflection; "rotation", by a rotation.
        """
        classes = "reflection" if distinct is True else distinct or None
        return map(self._tiling, ask(self._puzzle, "solve", options, all=True, distinct=classes))

    def sample(self, *, seed: int | None = None, **options: Unpack[RunOptions]) -> Tiling | None:
        """A tiling drawn with exactly equal chances, or None if there is none."""
        return next(self.samples(1, seed=seed, **options), None)

    def samples(self, count: int, *, seed: int | None = None, **options: Unpack[RunOptions]) -> Iterator[Tiling]:
        """Independent, exactly uniform tilings, so one may come up twice. There are none if the puzzle has none."""
        return map(self._tiling, ask(self._puzzle, "sample", options, limit=whole(count, "count"), seed=seed_of(seed)))

    def pack(self, **options: Unpack[RunOptions]) -> Packing:
        """Covers as many cells as possible, with the pieces' counts as upper bounds.

        At the time limit, which is 10 s unless one is given, it returns its best so far, and `optimal` is false.
        """
        best = ask(self._puzzle, "pack", options).value()
        return Packing(self._tiling(best["tiling"]), best["covered"], best["bound"], best["summary"])

    def explain(self, **options: Unpack[RunOptions]) -> Explanation:
        """A tiling, or the simplest proof that there is none."""
        reply = ask(self._puzzle, "explain", options)
        parts, answer = reply.value(), reply.text().rstrip()
        tiling = None if parts["tiling"] is None else self._tiling(parts["tiling"])
        proof = None if tiling else _proof(json.loads(answer).get("proof", {}))
        text, picture = parts["text"].rstrip(), Picture(reply.drawing())
        return Explanation(tiling, parts["reason"], parts["remedy"], proof, answer, text, picture)

    def disassemble(
        self,
        *,
        distinct: Literal["rotation", "reflection"] = "reflection",
        limit: int | None = None,
        checkpoint: File | None = None,
        checkpoint_every: float | None = None,
        **options: Unpack[RunOptions],
    ) -> Disassembled:
        """Tries one assembly of each class, and gives those that come apart by sliding, with their moves.

        >>> print(Puzzle("2x2x2", any="domino").disassemble())
        2 of the 2 assemblies come apart. Levels: 1 (2 times).

        Args:
            distinct: "rotation" keeps mirror images apart.
            limit: Stops after so many solutions.
            checkpoint: As in `count`.

        Raises:
            LimitError: Its `partial` has the solutions that were found.
        """
        asked = request(distinct=distinct, limit=None if limit is None else whole(limit, "limit", least=1))
        reply = _native.disassemble(self._puzzle, asked, _checkpoint(checkpoint, checkpoint_every), _start(options))
        return _disassembled(self, reply.value())

    def disassemblies(
        self, *, distinct: Literal["rotation", "reflection"] = "reflection", **options: Unpack[RunOptions]
    ) -> Iterator[Disassembly]:
        """The solutions of `disassemble`, each looked for when it is asked for."""
        return (_disassembly(self, found) for found in ask(self._puzzle, "disassemble", options, distinct=distinct))

    def disassemble_shard(
        self,
        index: int,
        shards: int,
        *,
        distinct: Literal["rotation", "reflection"] = "reflection",
        checkpoint: File | None = None,
        checkpoint_every: float | None = None,
        **options: Unpack[RunOptions],
    ) -> Part:
        """Part `index`, counted from 0, of the work of `disassemble`. `merge` joins the parts."""
        asked = request(distinct=distinct, shard=_shard(index, shards))
        reply = _native.disassemble(self._puzzle, asked, _checkpoint(checkpoint, checkpoint_every), _start(options))
        return Part(reply.text().rstrip())

    def design(
        self, *, seed: int | None = None, tries: int | None = None, **options: Unpack[RunOptions]
    ) -> Design | None:
        """Moves and removes cells of the pieces, in search of one solution of a high level.

        It returns its best after `tries`, or at the time limit, which is 10 s unless either is given. It gives None
        if the puzzle has no assembly to start from.
        """
        tries = None if tries is None else whole(tries, "tries")
        made = ask(self._puzzle, "design", options, seed=seed_of(seed), tries=tries).value()
        if made is None:
            return None
        puzzle = Puzzle._of(made.pop("puzzle"))
        return Design(puzzle, _disassembly(puzzle, made.pop("solution")), _summary=made.pop("summary"), **made)

    def verify(
        self,
        answer: Tiling | Packing | Explanation | Disassembly | Disassembled | str | Iterable[Placement],
        **options: Unpack[RunOptions],
    ) -> Verdict:
        """Checks an answer with code that the engines do not share.

        Args:
            answer: An answer of this package, the JSON that a command printed, or pairs of a piece and its cells.
        """
        if not isinstance(answer, Tiling | Packing | Explanation | Disassembly | Disassembled | str):
            answer = Tiling(self, tuple(map(_placement, answer)))
        text = answer if isinstance(answer, str) else answer.to_json()
        return Verdict(**ask(self._puzzle, "verify", options, answer=text).value())

    def challenge(
        self, *, seed: int | None = None, difficulty: Grade | None = None, **options: Unpack[RunOptions]
    ) -> Challenge | None:
        """Places pieces until exactly one completion is left, or gives None if there is no tiling.

        Args:
            difficulty: A grade to aim for. Without one, it places as few pieces as it can.
        """
        made = ask(self._puzzle, "challenge", options, seed=seed_of(seed), difficulty=difficulty).value()
        return None if made is None else _challenge(made)

    def levels(
        self, count: int, *, seed: int | None = None, difficulty: Grade | None = None, **options: Unpack[RunOptions]
    ) -> Levels | None:
        """This many different challenges, or as many as turn up. It gives None if there is no tiling.

        Args:
            difficulty: A grade for all of them to aim for.

        Raises:
            LimitError: Its `partial` has the levels that were made.
        """
        count = whole(count, "count", least=1)
        reply = ask(self._puzzle, "challenge", options, levels=count, seed=seed_of(seed), difficulty=difficulty)
        made = reply.value()
        if made is None:
            return None
        challenges, picture = tuple(map(_challenge, made["challenges"])), Picture(reply.drawing())
        levels = Levels(challenges, made["seed"], made["exhaustive"], made["text"], picture, dict(made["files"]))
        return _unless_stopped(levels, made["stop"])

    @overload
    def sweep(
        self, holes: int | None = None, *, solvable: Literal[False] = False, **options: Unpack[RunOptions]
    ) -> Sweep: ...

    @overload
    def sweep(
        self, holes: int | None = None, *, solvable: Literal[True], **options: Unpack[RunOptions]
    ) -> SolvableSweep: ...

    @overload
    def sweep(
        self, holes: int | None = None, *, solvable: bool, **options: Unpack[RunOptions]
    ) -> Sweep | SolvableSweep: ...

    def sweep(
        self, holes: int | None = None, *, solvable: bool = False, **options: Unpack[RunOptions]
    ) -> Sweep | SolvableSweep:
        """Counts the tilings for every choice of this many holes, or of one from each of the file's `sweep` groups.

        Args:
            solvable: Says only whether each board can be tiled, which is quicker.

        Raises:
            LimitError: Its `partial` has the boards that were finished.
        """
        holes = None if holes is None else whole(holes, "holes")
        reply = ask(self._puzzle, "sweep", options, holes=holes, solvable=bool(solvable))
        found = reply.value()
        boards = {tuple(cells): finding for cells, finding in found["boards"]}
        rest = (found["text"], Picture(reply.drawing()), found["unfinished"])
        sweep = SolvableSweep(boards, *rest) if solvable else Sweep(boards, sum(boards.values()), *rest)
        return _unless_stopped(sweep, found["stop"])

    def picture(self, tilings: Iterable[Tiling] = (), color_by: Coloring = "auto") -> Picture:
        """These tilings side by side. With none, the board and its placed pieces."""
        listed = [_listed(tiling) for tiling in tilings]
        return Picture(ask(self._puzzle, "draw", {}, tilings=listed, drawing={"color_by": color_by}).drawing())

    def to_toml(self) -> str:
        """The text of a puzzle file."""
        return text_of(self._puzzle, "convert", {}, to="toml")

    def to_dlx(self, **options: Unpack[RunOptions]) -> str:
        """The text of a DLX file that has one solution for each tiling."""
        return text_of(self._puzzle, "convert", options, to="dlx")

    def to_xmpuzzle(self) -> str:
        """The text of a BurrTools file."""
        return text_of(self._puzzle, "convert", {}, to="xmpuzzle")

    def print(
        self,
        path: File,
        *,
        size: float | None = None,
        clearance: float | None = None,
        bevel: float | None = None,
        thickness: float | None = None,
        tray: bool = False,
        **options: Unpack[RunOptions],
    ) -> None:
        """Writes every copy of every piece for a 3D printer. Lengths are in millimetres.

        Args:
            path: A file whose name ends in .stl or .3mf.
            size: The longest edge of a cell, or the diameter of a ball. The default is 10.
            clearance: The gap between neighbouring pieces. The default is 0.2.
            bevel: How much of either face is cut off along a convex edge. The default is 3% of the size.
            thickness: The height of flat pieces. The default is that of a cube.
            tray: Adds a tray in the shape of a flat board.
        """
        path = Path(path)
        if path.suffix.lower() not in (".stl", ".3mf"):
            raise InputError(f"cannot tell a mesh's format from the name {path.name}", "end it in .stl or .3mf")
        given = {"size": size, "clearance": clearance, "bevel": bevel, "thickness": thickness}
        lengths = {name: length(value, name) for name, value in given.items() if value is not None}
        reply = ask(self._puzzle, "print", options, to=path.suffix.lower()[1:], options={**lengths, "tray": bool(tray)})
        path.write_bytes(reply.value())

    def __repr__(self) -> str:
        title = f" {self.title!r}" if self.title else ""
        return f"<Puzzle{title} on {len(self.cells)} {self.grid} cells: {self._parts['words']}>"

    def __str__(self) -> str:
        return self._text(())

    def __getstate__(self) -> tuple[int, str]:
        return _pickling.VERSION, self.to_toml()

    def __setstate__(self, state: tuple[int, str]) -> None:
        _pickling.check(state[0])
        self._puzzle = _native.Subject.read((state[1].encode(), "pickle.toml"), request(), _start({}, _Deaf()))

    def _subject(self, options: RunOptions) -> tuple[_native.Subject, RunOptions]:
        return self._puzzle, options

    def _tiling(self, found: list[list[Any]]) -> Tiling:
        pieces = self.pieces
        return Tiling(self, tuple(Placement(pieces[piece].name, *map(tuple, cells)) for piece, *cells in found))

    def _text(self, placements: Iterable[Placement]) -> str:
        return text_of(self._puzzle, "draw", {}, tilings=[_listed(placements)]).rstrip("\n")


def _placement(given: tuple[str, Iterable[Cell]]) -> Placement:
    piece, cells = given
    return Placement(piece, tuple(cells), given._unrolled if isinstance(given, Placement) else None)


def _listed(placements: Iterable[Placement]) -> list[tuple[str, list[list[int]]]]:
    return [(own.piece, [numbers(cell, unrolled=True) for cell in own.unrolled]) for own in map(_placement, placements)]


def _challenge(made: dict[str, Any]) -> Challenge:
    puzzle = Puzzle._of(made.pop("puzzle"))
    return Challenge(puzzle, puzzle._tiling(made.pop("solution")), **made)


def _proof(fields: Mapping[str, Any]) -> Proof | None:
    if fields.get("kind") != "weights":
        return None
    cells = {tuple(number - 1 for number in cell): weight for *cell, weight in fields["cells"]}
    return Proof(cells, fields.get("pieces", {}), fields["modulus"], fields.get("gap", 0))
