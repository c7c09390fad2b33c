"""Checks of what callers pass, and its conversion to what the native module takes."""

import math
import operator
import os
from collections.abc import Iterable
from typing import Any, Literal, Protocol, SupportsFloat, SupportsIndex, TypeAlias, runtime_checkable

from pavage.errors import InputError


@runtime_checkable
class Array(Protocol):
    """A NumPy array, or anything like one. Pavage itself never imports NumPy."""

    @property
    def ndim(self) -> int: ...
    def nonzero(self) -> tuple[Any, ...]: ...
    def __getitem__(self, index: Any, /) -> Any: ...


Cell: TypeAlias = tuple[int, ...]
"""`(row, column)`, or `(layer, row, column)` on a grid with layers, counted from 0."""
Region: TypeAlias = Iterable[Cell] | Array
Supply: TypeAlias = int | range | str
"""How many copies: `3`, `range(1, 5)`, or text as on the command line: `"1..4"`, `"2.."`, `"any"`."""
Names: TypeAlias = str | Iterable[str]
File: TypeAlias = str | os.PathLike[str]
Grid: TypeAlias = Literal["square", "hex", "triangle", "cube", "sphere", "prism", "rhombic", "tetra-octa", "kite"]
Turn: TypeAlias = Literal["flip", "rotate", "fixed"]
Wrap: TypeAlias = Literal["cylinder", "tube", "torus", "mobius", "klein"]

_MOST_FILE_BYTES = 64 << 20
_PUZZLE_SUFFIXES = (".toml", ".txt", ".dlx", ".xmpuzzle")


def length(value: float, name: str) -> float:
    if isinstance(value, bool) or not isinstance(value, SupportsFloat):
        raise TypeError(f"{name} must be a number, not {type(value).__name__}")
    if not math.isfinite(value):
        raise InputError(f"{name} must be a number of millimetres, not {value!r}")
    return float(value)


def whole(value: SupportsIndex, name: str, least: int = 0, bits: int | None = 64) -> int:
    """`value` as an int of at most this many bits."""
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None
    if number < least:
        raise InputError(f"{name} must be at least {least}")
    if bits is not None and number.bit_length() > bits:
        raise InputError(f"{name} must be less than 2**{bits}")
    return number


def value_of(value: SupportsIndex) -> int:
    """What a piece or an option is worth. The library has a tighter limit."""
    return whole(value, "a value", least=-(2**63), bits=63)


def modulus_of(modulus: int | None) -> str | None:
    return None if modulus is None else hex(whole(modulus, "modulus", least=1, bits=None))


def seconds(value: float | None, name: str) -> float | None:
    if value is not None and not value > 0:
        raise InputError(f"{name} must be a positive number of seconds")
    return value


def seed_of(seed: int | None) -> int | None:
    return None if seed is None else whole(seed, "seed")


def pair(value: Iterable[int], name: str) -> tuple[int, int]:
    numbers = [whole(number, f"each number of {name}") for number in value] if isinstance(value, Iterable) else []
    if len(numbers) != 2:
        raise InputError(f"{name} must be two numbers, the row's first, and {value!r} is not")
    return numbers[0], numbers[1]


def supply_text(supply: Supply) -> str:
    if isinstance(supply, str):
        return supply
    if not isinstance(supply, range):
        return str(whole(supply, "a count", bits=32))
    if not supply or supply.step != 1 or supply.start < 0:
        raise InputError(f"{supply} is not a range of counts", "give one such as range(1, 5), for 1 to 4")
    return f"{supply.start}..{supply[-1]}"


def names(given: Names) -> list[str]:
    """The names in a list, or in a string with commas between them."""
    return [name.strip() for name in given.split(",") if name.strip()] if isinstance(given, str) else list(given)


def numbers(cell: Cell, unrolled: bool = False) -> list[int]:
    """A cell as the library reads it, counted from 1. One of an `unrolled` board may lie before the first."""
    if not isinstance(cell, tuple):
        raise InputError(f"{cell!r} is not a cell", "give each cell as a tuple, (row, column) or (layer, row, column)")
    return [whole(number, "each number of a cell", -(2**31) if unrolled else 0, bits=31) + 1 for number in cell]


def cells_of(region: Region) -> list[Cell]:
    """The cells in a collection, or those where an array is true."""
    if not isinstance(region, Array):
        return list(region)
    places = region.nonzero()
    if region.ndim not in (2, 3) or not (region[places] == 1).all():
        message = "an array must have 2 or 3 dimensions, and hold only booleans, or 0 and 1"
        raise InputError(message, "for a mask, pass array != 0; for a list of cells, pass map(tuple, array)")
    return list(zip(*(axis.tolist() for axis in places), strict=True))


def numbers_of_each(cells: list[Cell], unrolled: bool = False) -> list[list[int]]:
    found = [numbers(cell, unrolled) for cell in cells]
    if len(set(map(tuple, found))) < len(found):
        raise InputError("a cell is given twice", "if these are the rows of a mask, pass them as a NumPy array")
    return found


def content_of(source: File) -> tuple[bytes, str | None]:
    """The bytes and the name of a file, or the bytes of a string that is not the name of one."""
    if isinstance(source, str) and ("\n" in source or not source.lower().endswith(_PUZZLE_SUFFIXES)):
        return source.encode(), None
    return read_file(source), name_of(source)


def name_of(path: File) -> str:
    """What a message calls a file."""
    return os.fsencode(path).decode(errors="replace")


def read_file(path: File) -> bytes:
    with open(path, "rb") as file:
        content = file.read(_MOST_FILE_BYTES + 1)
    if len(content) > _MOST_FILE_BYTES:
        raise InputError(f"{os.fspath(path)} is past the limit of {_MOST_FILE_BYTES} bytes in a file")
    return content
