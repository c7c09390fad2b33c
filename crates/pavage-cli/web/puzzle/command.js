// The command line that asks what the page asked.

import { byCell, places, sizeOf, spotsOf } from "./figure.js";
import { allGrids, gridNamed } from "./grids.js";
import { key, toNumbers } from "./lattice.js";
import { isFitted } from "./pieces.js";
import { latticeOf } from "./sketch.js";

/** @import { Ask } from "../shell/job.js" */
/** @import { Piece } from "./pieces.js" */
/** @import { Sketch } from "./sketch.js" */
/** @typedef {{verb: string, flags: string[], sketch: Sketch, family?: string}} Question A `family` replaces the board. */
/** @typedef {Record<string, string | number | true>} Options Named as the command's flags are. */

const MOST_HOLES = 8;

/**
 * One word for a shell.
 * @param {string} text
 */
function quoted(text) {
  return /^[\w.,:=-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** @param {Options} options */
export function flagsOf(options) {
  return Object.entries(options).map(([name, value]) =>
    value === true ? `--${name}` : `--${name}${String(value).startsWith("-") ? "=" : " "}${quoted(String(value))}`,
  );
}

/**
 * With flags alone where they can say it all, and otherwise with the puzzle file on stdin.
 * @param {Question} question
 * @param {Piece[]} pieces
 * @param {Ask} ask
 */
export async function commandFor({ verb, flags, sketch, family }, pieces, ask) {
  const said = pieces.some((piece) => piece.renamed) ? null : asFlags(sketch, verb === "series", family);
  if (said) return ["pavage", verb, ...said, ...flags].join(" ");
  /** @type {{text: string}} */
  const { text } = await ask("convert", { puzzle: sketch });
  let end = "PUZZLE";
  while (text.split("\n").includes(end)) end += "_";
  // The file has only the sizes that fit the drawn board, and a family needs the sets themselves.
  const named = family && sketch.pieces.some(isFitted) ? sketch.pieces.filter(({ shape }) => !shape) : [];
  const counts = named.flatMap(({ name, count }) => flagsOf({ use: `${name}=${count}` }));
  return `${["pavage", verb, family ? `${quoted(family)} --pieces -` : "-", ...counts, ...flags].join(" ")} <<'${end}'\n${text}${end}`;
}

/**
 * @param {Sketch} sketch
 * @param {boolean} isStrip The board is then one column, and goes by its width.
 * @param {string} [family]
 */
function asFlags(sketch, isStrip, family) {
  const { grid, turn, board, pieces, wrap, rules = [], total } = sketch;
  const [spots, size] = [byCell(spotsOf(board)), sizeOf(board)];
  const holes = places(latticeOf(sketch), size).filter((cell) => !family && !spots.has(key(cell)));
  const optional = [...spots.values()].filter((spot) => spot.optional).length;
  const names = pieces.map(({ name }) => name.toLowerCase());
  const { dimensions, turn: usualTurn } = gridNamed(grid);
  // A size alone means the first grid with as many dimensions.
  const isPlain =
    grid === allGrids().find((own) => own.dimensions === dimensions)?.name &&
    !board.colors &&
    sketch.max_gaps === null &&
    !sketch.placed.length &&
    holes.length <= MOST_HOLES &&
    (optional === 0 || optional === spots.size) &&
    pieces.every(({ name, shape, group }) => !shape && !group && /^\w[\w-]*$/.test(name)) &&
    new Set(names).size === names.length &&
    !pieces.slice(1).some(isFitted);
  if (!isPlain) return null;
  return [
    family ? quoted(family) : size.slice(3 - dimensions, isStrip ? 2 : 3).join("x"),
    ...(family && (dimensions === 3 || family.includes(":")) ? [`--grid ${grid}`] : []),
    ...holes.map((cell) => `--hole ${toNumbers(cell, grid)}`),
    ...pieces.map(({ name, count }, nth) => {
      // Only --use gives a member of a fitted set a count of its own.
      const flag = nth > 0 && isFitted(pieces[0]) ? undefined : { 1: "--once", any: "--any" }[count];
      return flag ? `${flag} ${name}` : `--use ${name}=${count}`;
    }),
    ...(turn === usualTurn ? [] : [`--turn ${turn}`]),
    ...(optional ? ["--gaps"] : []),
    ...flagsOf({ ...(wrap && { wrap }), ...(total && { total }) }),
    ...rules.flatMap((rule) => flagsOf({ rule })),
    ...pieces.flatMap(({ name, value }) => (value ? [`--value ${name}=${value}`] : [])),
  ];
}
