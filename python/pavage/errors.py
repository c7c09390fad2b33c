"""Why there is no answer. That a puzzle is impossible is an answer, and raises nothing."""

from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from pavage.burrs import Disassembled
    from pavage.results import Levels, SolvableSweep, Sweep

_Found = TypeVar("_Found", bound="Sweep | SolvableSweep | Levels | Disassembled | str")


class PavageError(Exception):
    """The base of Pavage's exceptions.

    Attributes:
        message: The cause, after the file and line if there are any.
        help: A likely fix.
        line: The line of the input that holds the fault, counted from 1.
    """

    _names_a_place = False

    def __init__(self, message: str, help: str | None = None, line: int | None = None) -> None:
        super().__init__(message, help, line)
        self.message = message
        self.help = help
        self.line = line

    def __str__(self) -> str:
        text = f"{self.message}; {self.help}" if self.help else self.message
        return f"{text} (this message counts from 1)" if self._names_a_place else text


class InputError(PavageError, ValueError):
    """The input is malformed, ambiguous or past a size limit."""


class LimitError(PavageError):
    """A limit was reached, so the answer is unknown.

    Attributes:
        partial: What `sweep`, `levels`, `disassemble` or a `Family` had finished, if anything.
    """

    partial: "Sweep | SolvableSweep | Levels | Disassembled | list[Any] | str | None" = None


class TimeLimitError(LimitError):
    """The time limit was reached."""


class MemoryLimitError(LimitError):
    """The memory limit was reached."""


def _unless_stopped(found: _Found, stop: LimitError | None) -> _Found:
    if stop is None:
        return found
    stop.partial = found
    raise stop
