"""Holds the planner against the best engine that can be forced, puzzle by puzzle."""

import json
import math
import shlex
import statistics

from measure import Measure, heading, once, row

ENGINES = {
    "count": ["determinant", "frontier", "dense", "bitset", "scan", "sparse", "skyline"],
    "solve": ["matching", "blocks", "beam", "bitset", "frontier", "scan", "sat", "sparse", "skyline"],
}
# A puzzle is left out if no engine answers in the first time. The planner gets the second.
ENGINE_SECONDS, PLANNER_SECONDS = 1.0, 30.0
TURNS = 3
ANSWERED = (0, 1)
# Below this, a run is mostly the start of the process.
NOTICEABLE_SECONDS = 0.02


def finding(measure: Measure) -> tuple[str, str | None]:
    answer = json.loads(measure.output)
    return answer["status"], answer.get("count")


def best_engine(command: list[str], engines: list[str]) -> tuple[str, Measure] | None:
    """Each engine gets about as long as the best so far took. Those that answer must agree."""
    answers: dict[str, Measure] = {}
    for engine in engines:
        seconds = min([ENGINE_SECONDS, *(1.5 * measure.wall + 0.01 for measure in answers.values())])
        measure = once([*command, "--time-limit", f"{seconds:.3f}", "--engine", engine])
        if measure.status in ANSWERED:
            answers[engine] = measure
    if len({finding(measure) for measure in answers.values()}) > 1:
        raise SystemExit(f"the engines disagree on {shlex.join(command)}")
    return min(answers.items(), key=lambda entry: entry[1].cpu, default=None)


def planned_over_best(pavage: str, verb: str, puzzle: str) -> tuple[float, float] | None:
    """Prints a row, and gives its ratio and the engine's seconds."""
    command = [pavage, verb, *shlex.split(puzzle), "--threads", "1", "--json"]
    if (best := best_engine(command, ENGINES[verb])) is None:
        return None
    engine, limited = best[0], [*command, "--time-limit", str(PLANNER_SECONDS)]
    turns = [(once(limited), once([*limited, "--engine", engine])) for _ in range(TURNS)]
    if any(planned.status in ANSWERED and finding(planned) != finding(best[1]) for planned, _ in turns):
        raise SystemExit(f"{verb} {puzzle}: the planner and {engine} disagree")
    ratios = (planned.cpu / forced.cpu if planned.status in ANSWERED else math.inf for planned, forced in turns)
    ratio, (ours, theirs) = statistics.median(ratios), (statistics.median(own[n].cpu for own in turns) for n in (0, 1))
    row(f"`{puzzle}`", f"{ours:.3f}", engine, f"{theirs:.3f}", f"{ratio:.2f}x")
    return ratio, theirs


def compare(pavage: str, puzzles: list[str]) -> None:
    groups: dict[str, list[float]] = {}
    for verb in ENGINES:
        heading(f"`{verb}`", "Planned, CPU s", "Best engine", "Its CPU s", "Planned over best")
        results = [result for puzzle in puzzles if (result := planned_over_best(pavage, verb, puzzle))]
        groups[f"`{verb}`"] = sorted(ratio for ratio, _ in results)
        longer = sorted(ratio for ratio, seconds in results if seconds >= NOTICEABLE_SECONDS)
        groups[f"`{verb}`, where the engine takes {NOTICEABLE_SECONDS * 1000:.0f} ms or more"] = longer
    heading("Command", "Puzzles", "Median", "95th percentile", "Worst")
    for name, ratios in groups.items():
        if ratios:
            figures = (statistics.median(ratios), ratios[math.ceil(0.95 * len(ratios)) - 1], ratios[-1])
            row(name, len(ratios), *(f"{figure:.1f}x" for figure in figures))
