"""The library words its advice for the command line. This puts it in Python's terms."""

import re

_PHRASES = {
    "raise --time-limit": "raise time_limit",
    "raise --memory-limit": "raise memory_limit",
    "ask for the terms alone, with --terms-only or --bfile": "ask for the terms alone, with terms()",
    "ask for one tile with --at ROW,COLUMN": "ask for one tile with tile_at()",
    "ask for a remainder with --mod, such as --mod": "ask for a remainder, such as with a modulus of",
    "--limit 1 searches": "solutions() searches",
    "the column, each counted from 1": "the column, each counted from 0",
    "--holes 1": "sweep(1)",
    "--gaps": "gaps=True",
    "--preemptive": "preemptive=True",
}
_CHOICE = re.compile(r"--(once|any|grid|turn|engine|minimize) (?!or\b|and\b|to\b)([\w-]+)")
_COUNT = re.compile(r"--use (.+?)=(\d+)")
_FLAG = re.compile(r"--(once|any|grid|turn|engine|threads|problem|holes|limit|due|encoding|distinct|checkpoint)\b")
_NUMBERED = re.compile(r"\d,\d+\b|\b(?:shards?|row|column|job|option) \d")


def reword(text: str) -> str:
    """`text` with keyword arguments in place of flags."""
    for phrase, replacement in _PHRASES.items():
        text = text.replace(phrase, replacement)
    text = _COUNT.sub(r'use={"\1": \2}', _CHOICE.sub(r'\1="\2"', text))
    return _FLAG.sub(r"\1=", text)


def names_a_place(text: str) -> bool:
    """Whether `text` holds a cell or an index, which the library's sentences count from 1."""
    return _NUMBERED.search(text) is not None
