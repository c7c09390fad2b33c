"""Boards that grow with n: the count of each, and the smallest that can be tiled."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias, Unpack

from pavage import _native, _pickling
from pavage._arguments import (
    Cell,
    File,
    Grid,
    Names,
    Region,
    Supply,
    Turn,
    Wrap,
    content_of,
    modulus_of,
    names,
    supply_text,
    whole,
)
from pavage._asking import ask, request
from pavage._building import drawn, holes_of, problem_name, rules_of
from pavage.errors import LimitError, _unless_stopped
from pavage.puzzle import Puzzle
from pavage.results import Tiling
from pavage.run import RunOptions, _Deaf, _Listener, _start
from pavage.series import Notation

Classes: TypeAlias = bool | Literal["rotation", "reflection"]
_Stated: TypeAlias = tuple[str, tuple[bytes, str | None] | None, str]


@dataclass(frozen=True)
class Smallest:
    """The smallest member of a family that can be tiled.

    Attributes:
        member: Its board, as `Puzzle` takes it.
        board: Its sizes, ascending.
        tiling: One tiling. Its length is the number of pieces, and its `puzzle` is the member's.
    """

    member: str
    board: tuple[int, ...]
    tiling: Tiling = field(repr=False)


class Family:
    """Boards with n in their sizes, and the same pieces and rules on each.

    >>> Family("2nx2n", any="domino").terms(1, 4)
    [2, 36, 6728, 12988816]
    >>> Family("mxn", any="Y5").smallest()
    Smallest(member='5x10', board=(5, 10))

    Args:
        boards: Such as "nxn", "3x2n", "nx(n+1)", "mxn", "2x2xn" or "aztec:n".
        pieces: A puzzle file, or the text of one, whose pieces and rules are taken. Its board is not.

    The other arguments are those of `Puzzle`.
    """

    def __init__(
        self,
        boards: str,
        *,
        pieces: File | None = None,
        once: Names = (),
        any: Names = (),
        use: Mapping[str, Supply] | None = None,
        shapes: Mapping[str, str | Region] | None = None,
        grid: Grid | None = None,
        turn: Turn | None = None,
        holes: Iterable[Cell] = (),
        gaps: bool = False,
        wrap: Wrap | None = None,
        rules: Names = (),
        total: Supply | None = None,
        problem: int | str | None = None,
        encoding: str | None = None,
    ) -> None:
        file = None if pieces is None else content_of(pieces)
        statement = request(
            grid=grid,
            problem=problem_name(problem),
            encoding=encoding if file and file[1] else None,
            once=names(once),
            any=names(any),
            use=[(name, supply_text(supply)) for name, supply in (use or {}).items()],
            shapes=drawn(shapes or {}),
            turn=turn,
            holes=holes_of(holes),
            gaps=bool(gaps),
            **rules_of(wrap, rules, total, None),
        )
        self._state((boards, file, statement), None)

    def terms(
        self,
        first: int,
        last: int,
        *,
        distinct: Classes = False,
        by: str | None = None,
        modulus: int | None = None,
        **options: Unpack[RunOptions],
    ) -> list[Any]:
        """The count for each n from `first` to `last`, both included. A family with m too gives a row for each m.

        Args:
            distinct: True counts up to rotation and reflection; "rotation", up to rotation.
            by: A piece, a set or "pieces". Each count is then a list, by how many of those a tiling has.

        Raises:
            LimitError: Its `partial` has the terms that were finished.
        """
        terms: list[Any] = []
        try:
            for term in ask(self._family, "sequence", options, **_fields(first, last, distinct, by, modulus)):
                if term["m"] is not None and term["m"] - first == len(terms):
                    terms.append([])
                (terms if term["m"] is None else terms[-1]).append(term["counts"][0] if by is None else term["counts"])
        except LimitError as stop:
            stop.partial = terms
            raise
        return terms

    def text(
        self,
        first: int,
        last: int,
        notation: Notation | Literal["bfile"] = "plain",
        *,
        distinct: Classes = False,
        by: str | None = None,
        modulus: int | None = None,
        **options: Unpack[RunOptions],
    ) -> str:
        """The `terms` for a person, as the fields of an OEIS entry, as a script, or as an OEIS b-file.

        Raises:
            LimitError: Its `partial` has the text of the terms that were finished.
        """
        form = {"bfile": True} if notation == "bfile" else {"notation": notation}
        fields = request(**_fields(first, last, distinct, by, modulus), **form)
        found = _native.ask(self._family, "sequence", fields, True, _start(options)).value()
        return _unless_stopped(str(found["text"]), found["stop"])

    def smallest(self, first: int = 0, last: int | None = None, **options: Unpack[RunOptions]) -> Smallest | None:
        """The member with the fewest cells that can be tiled, and of those the narrowest.

        It gives None if it is proved that there is none. Otherwise only `last` or a limit ends the search.

        Args:
            first: The least value of n, and of m, to try.
            last: The greatest.
        """
        found = ask(self._family, "smallest", options, **_range(first, last)).value()
        if found is None:
            return None
        tiling = Puzzle._of(found["puzzle"])._tiling(found["tiling"])
        return Smallest(found["member"], tuple(found["sides"]), tiling)

    def __repr__(self) -> str:
        return f"<Family {self._stated[0]!r}>"

    def __getstate__(self) -> tuple[int, _Stated]:
        return _pickling.VERSION, self._stated

    def __setstate__(self, state: tuple[int, _Stated]) -> None:
        _pickling.check(state[0])
        self._state(state[1], _Deaf())

    def _state(self, stated: _Stated, listener: _Listener | None) -> None:
        self._stated, self._family = stated, _native.Subject.family(*stated, _start({}, listener))


def _range(first: int, last: int | None) -> dict[str, object]:
    return {"from": whole(first, "first", bits=32), "to": None if last is None else whole(last, "last", bits=32)}


def _fields(first: int, last: int, distinct: Classes, by: str | None, modulus: int | None) -> dict[str, object]:
    classes = "reflection" if distinct is True else distinct or None
    return {**_range(first, last), "distinct": classes, "by": by, "modulus": modulus_of(modulus)}
