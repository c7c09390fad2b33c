"""Exact cover over any hashable items."""

import json
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeAlias, TypeVar, Unpack, cast, overload

from pavage import _native, _pickling
from pavage._arguments import File, Supply, content_of, seed_of, supply_text, value_of, whole
from pavage._asking import ask, request, text_of
from pavage.counting import Countable
from pavage.errors import InputError
from pavage.results import Best, Verdict, _best
from pavage.run import RunOptions, _start, logger

Key = TypeVar("Key", bound=Hashable)
_Primary: TypeAlias = Iterable[Hashable] | Mapping[Any, Supply]
# The version, the format ("json", "dlx" or "dlx:ENCODING"), the problem in it, and the options' keys if they have any.
_State: TypeAlias = tuple[int, str, bytes, Sequence[Key] | None]


@dataclass(frozen=True)
class Colored:
    """A secondary item with a colour. Options may share the item if they give it equal colours."""

    item: Hashable
    color: Hashable


class ExactCover(Countable, Generic[Key]):
    """Knuth's exact cover problem, with secondary items, colours and multiplicities.

    >>> ExactCover({"A": [1, 2], "B": [2, 3], "C": [3]}).solve()
    ('A', 'C')

    Args:
        options: The items of each option. A solution is a tuple of keys if this is a mapping, and else of indices.
        primary: The items to cover exactly once, or a mapping from each to how often: 3, range(1, 5) or "2..". The
            default is every item in an option that is not secondary.
        secondary: The items to cover at most once, or any number of times in one colour: see `Colored`.
        values: What options are worth to `best`: a mapping from their keys or indices, in which one that is missing is
            worth 0, or a value for each in turn.
    """

    @overload
    def __init__(
        self,
        options: Mapping[Key, Iterable[Hashable]],
        *,
        primary: _Primary | None = None,
        secondary: Iterable[Hashable] = (),
        values: Mapping[Any, int] | Iterable[int] | None = None,
    ) -> None: ...

    @overload
    def __init__(
        self: "ExactCover[int]",
        options: Iterable[Iterable[Hashable]],
        *,
        primary: _Primary | None = None,
        secondary: Iterable[Hashable] = (),
        values: Mapping[Any, int] | Iterable[int] | None = None,
    ) -> None: ...

    def __init__(
        self,
        options: Mapping[Key, Iterable[Hashable]] | Iterable[Iterable[Hashable]],
        *,
        primary: _Primary | None = None,
        secondary: Iterable[Hashable] = (),
        values: Mapping[Any, int] | Iterable[int] | None = None,
    ) -> None:
        keys = list(options) if isinstance(options, Mapping) else None
        items = _Items(primary, secondary)
        numbered = [
            items.number(key, option)
            for key, option in (options.items() if isinstance(options, Mapping) else enumerate(options))
        ]
        # Sets of strings have another order in each process, so a pickle must keep the numbers that were given here.
        fields: dict[str, object] = {"items": items.listed(), "options": numbered}
        if values is not None:
            fields["values"] = _in_turn(values, range(len(numbered)) if keys is None else keys)
        version = _pickling.VERSION if values is None else _pickling.WITH_VALUES
        self.__setstate__((version, "json", json.dumps(fields, separators=(",", ":")).encode(), keys))

    @staticmethod
    def from_dlx(source: File, *, encoding: str | None = None) -> "ExactCover[int]":
        """Reads a DLX file or a 0/1 matrix, or the text of one. A solution is a tuple of the options' indices.

        Args:
            encoding: How a file's text is stored, as a WHATWG label such as "windows-1251".
        """
        content, name = content_of(source)
        encoding = encoding if name else None
        problem: ExactCover[int] = ExactCover.__new__(ExactCover)
        problem._cover = _read(content, name or "<text>.dlx", encoding)
        problem._state = (_pickling.VERSION, f"dlx:{encoding}" if encoding else "dlx", content, None)
        return problem

    def solve(self, **options: Unpack[RunOptions]) -> tuple[Key, ...] | None:
        """One solution, or None if it is proved that there is none."""
        return next(map(self._named, ask(self._cover, "solve", options)), None)

    def best(
        self,
        *,
        minimize: Literal["value", "pieces"] | None = None,
        maximize: Literal["value", "pieces"] | None = None,
        count: bool = False,
        **options: Unpack[RunOptions],
    ) -> Best[tuple[Key, ...]] | None:
        """The solution with the least or the most of something, as `Puzzle.best` gives the best tiling.

        >>> ExactCover({"A": [1, 2], "B": [1], "C": [2]}, values=[5, 1, 2]).best(minimize="value").solution
        ('B', 'C')

        Args:
            minimize: "value" for the sum of the options' values or DLX costs, or "pieces" for their number.
            maximize: The same. Give one of the two.
            count: Also counts the solutions that reach the best.
        """
        found = ask(self._cover, "best", options, minimize=minimize, maximize=maximize, count=bool(count)).value()
        return None if found is None else _best(self._named(found["solution"]), found)

    def explain(self, **options: Unpack[RunOptions]) -> str | None:
        """Why there is no solution, such as an item that no option covers; None if there is one."""
        return cast(str | None, ask(self._cover, "explain", options).value()["reason"])

    def solutions(self, **options: Unpack[RunOptions]) -> Iterator[tuple[Key, ...]]:
        """Every solution, each looked for when it is asked for."""
        return map(self._named, ask(self._cover, "solve", options, all=True))

    def sample(self, *, seed: int | None = None, **options: Unpack[RunOptions]) -> tuple[Key, ...] | None:
        """A solution drawn with exactly equal chances, or None if there is none."""
        return next(self.samples(1, seed=seed, **options), None)

    def samples(
        self, count: int, *, seed: int | None = None, **options: Unpack[RunOptions]
    ) -> Iterator[tuple[Key, ...]]:
        """Independent, exactly uniform solutions, so one may come up twice. There are none if the problem has none."""
        return map(self._named, ask(self._cover, "sample", options, limit=whole(count, "count"), seed=seed_of(seed)))

    def verify(self, solution: Iterable[Key], **options: Unpack[RunOptions]) -> Verdict:
        """Checks a solution with code that the engines do not share."""
        keys = self._state[3]
        if keys is None:
            indices = [whole(cast(int, key), "an option's index") for key in solution]
        else:
            index_of = {key: index for index, key in enumerate(keys)}
            try:
                indices = [index_of[key] for key in solution]
            except KeyError as key:
                return Verdict(False, f"Rejected: there is no option {key}.")
        answer = json.dumps({"solutions": [sorted(index + 1 for index in indices)]})
        return Verdict(**ask(self._cover, "verify", options, answer=answer).value())

    def to_dlx(self) -> str:
        """The text of a DLX file with the same solutions."""
        return text_of(self._cover, "convert", {})

    def __getstate__(self) -> _State[Key]:
        return self._state

    def __setstate__(self, state: _State[Key]) -> None:
        _pickling.check(state[0])
        self._state = state
        kind, content = state[1:3]
        kind, _, encoding = kind.partition(":")
        if kind == "dlx":
            self._cover = _read(content, "pickle.dlx", encoding or None)
        else:
            fields = json.loads(content)
            items = [tuple(item) for item in fields["items"]]
            options = [[tuple(use) for use in option] for option in fields["options"]]
            self._cover = _native.Subject.cover(items, options, fields.get("values", []), _start({}))

    def _subject(self, options: RunOptions) -> tuple[_native.Subject, RunOptions]:
        return self._cover, options

    def _named(self, indices: list[int]) -> tuple[Key, ...]:
        keys = self._state[3]
        return cast(tuple[Key, ...], tuple(indices)) if keys is None else tuple(keys[index] for index in indices)


def _read(content: bytes, name: str, encoding: str | None) -> _native.Subject:
    subject = _native.Subject.read((content, name), request(encoding=encoding), _start({}))
    if not subject.is_cover():
        raise InputError("this is a puzzle, and no DLX file", "read it with Puzzle")
    return subject


def _in_turn(values: Mapping[Any, int] | Iterable[int], keys: Sequence[Hashable]) -> list[int]:
    if isinstance(values, Mapping):
        known = set(keys)
        for key in values:
            if key not in known:
                raise InputError(f"values has {key!r}, which is not an option")
        return [value_of(values.get(key, 0)) for key in keys]
    listed = [value_of(value) for value in values]
    if len(listed) != len(keys):
        raise InputError(f"there are {len(listed)} values for {len(keys)} options")
    return listed


class _Items:
    """Gives numbers to items and colours, in the order that they are met."""

    def __init__(self, primary: _Primary | None, secondary: Iterable[Hashable]) -> None:
        counts = primary if isinstance(primary, Mapping) else dict.fromkeys(() if primary is None else primary, 1)
        self._is_open = primary is None
        self._uses: dict[Hashable, str | None] = {item: supply_text(count) for item, count in counts.items()}
        for item in secondary:
            if self._uses.setdefault(item, None) is not None:
                raise InputError(f"the item {item!r} is both primary and secondary")
        self._numbers = {item: number for number, item in enumerate(self._uses)}
        self._colors: dict[Hashable, int] = {}
        self._has_warned = False

    def listed(self) -> list[tuple[str, str | None]]:
        return [(str(item), uses) for item, uses in self._uses.items()]

    def number(self, key: Hashable, option: Iterable[Hashable]) -> list[tuple[int, int | None]]:
        """The number and the colour of each item in an option."""
        colors: dict[Hashable, int | None] = {}
        for use in option:
            item = use.item if isinstance(use, Colored) else use
            self._admit(key, item)
            if item in colors:
                raise InputError(f"the item {item!r} is twice in options[{key!r}]")
            if isinstance(use, Colored) and self._uses[item] is not None:
                raise InputError(f"the primary item {item!r} cannot have a colour", "list it in secondary")
            colors[item] = self._colors.setdefault(use.color, len(self._colors)) if isinstance(use, Colored) else None
        if not self._has_warned and all(self._uses[item] is None for item in colors):
            logger.warning("options[%r] has no primary item, and no such option is ever chosen", key)
            self._has_warned = True
        return [(self._numbers[item], color) for item, color in colors.items()]

    def _admit(self, key: Hashable, item: Hashable) -> None:
        if item in self._uses:
            return
        if not self._is_open:
            raise InputError(f"the item {item!r} of options[{key!r}] is neither primary nor secondary")
        self._uses[item], self._numbers[item] = "1", len(self._numbers)
