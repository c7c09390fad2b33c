// The puzzle as it is being drawn, and the changes to it. A sketch is never changed in place, so undo keeps the old.

import { byCell, figureOf, framed, isInWholeBlock, places, sizeOf, spotsOf } from "./figure.js";
import { Lattice, fromNumbers, key, moved, toNumbers } from "./lattice.js";
import { crossesASeam } from "./seams.js";

/** @import { Figure, Spot } from "./figure.js" */
/** @import { Cell } from "./lattice.js" */
/** @typedef {"flip" | "rotate" | "fixed"} Turn */
/** @typedef {number | Record<string, number>} Group That of every copy, or how many copies each group has. */
/**
 * @typedef {{name: string, count: string, shape: Figure | null, mark: string | null, value?: number, group?: Group}} Entry
 */
/** @typedef {{piece: string, cells: number[][], unrolled?: number[][]}} Placement `unrolled` may pass a seam. */
/**
 * The library's `formats::Sketch`.
 * @typedef {object} Sketch
 * @property {string | null} title
 * @property {string} grid
 * @property {Turn} turn
 * @property {Figure} board
 * @property {Entry[]} pieces
 * @property {Placement[]} placed
 * @property {number | null} max_gaps
 * @property {[string, string][] | null} allow
 * @property {Record<string, number[]>} labels
 * @property {string[][]} sweep
 * @property {import("./seams.js").Wrap} [wrap]
 * @property {string[]} [rules]
 * @property {string} [total]
 */

/**
 * @param {string} name
 * @param {string} count
 * @param {Figure | null} shape
 * @returns {Entry}
 */
export function entry(name, count, shape = null) {
  return { name, count, shape, mark: null };
}

/** @param {Sketch} sketch */
export function latticeOf({ grid, board }) {
  return new Lattice(grid, board.phase);
}

/**
 * The frame grows to hold the spots, which moves every cell by `shift`. A placed piece that loses a cell comes off.
 * @param {Sketch} sketch
 * @param {Spot[]} spots
 */
export function withSpots(sketch, spots) {
  const last = moved(sizeOf(sketch.board), [1, 1, 1], -1);
  const { figure, shift } = framed(spots, latticeOf(sketch), [[0, 0, 0], last]);
  /** @param {number[]} numbers */
  const follow = (numbers) => toNumbers(moved(fromNumbers(numbers), shift), sketch.grid);
  const placed = sketch.placed.map(({ piece, cells, unrolled }) => ({
    piece,
    cells: cells.map(follow),
    unrolled: unrolled?.map(follow),
  }));
  const labels = Object.fromEntries(Object.entries(sketch.labels).map(([name, cell]) => [name, follow(cell)]));
  return { sketch: withBoard({ ...sketch, placed, labels }, figure), shift };
}

/**
 * Crops the frame, or extends it with cells.
 * @param {Sketch} sketch
 * @param {Cell} size
 */
export function resized(sketch, size) {
  const [before, lattice] = [sizeOf(sketch.board), latticeOf(sketch)];
  const added = places(lattice, size).filter(
    (cell) => isInWholeBlock(cell, lattice, size) && !isInWholeBlock(cell, lattice, before),
  );
  return withBoard(
    sketch,
    figureOf([...added.map((cell) => ({ cell })), ...spotsOf(sketch.board)], size, sketch.board.phase),
  );
}

/**
 * @param {Sketch} sketch
 * @param {Figure} board
 * @returns {Sketch}
 */
function withBoard(sketch, board) {
  const known = byCell(sketch.placed.length ? spotsOf(board) : []);
  const placed = sketch.placed.filter(({ cells }) => cells.every((cell) => known.has(key(fromNumbers(cell)))));
  const keepsSeams = String(sizeOf(board)) === String(sizeOf(sketch.board));
  return { ...sketch, board, placed: placed.filter((own) => keepsSeams || !crossesASeam(own)) };
}

/**
 * Gives a cell a label in place of the one that it has, or none. A sweep follows the change.
 * @param {Sketch} sketch
 * @param {Cell} cell
 * @param {string} label
 * @returns {Pick<Sketch, "labels" | "sweep">}
 */
export function withLabel(sketch, cell, label) {
  const old = labelAt(sketch, cell);
  const others = Object.entries(sketch.labels).filter(([name]) => name !== old);
  const sweep = sketch.sweep.map((group) => group.map((name) => (name === old ? label : name)).filter(Boolean));
  return {
    labels: Object.fromEntries(label ? [...others, [label, toNumbers(cell, sketch.grid)]] : others),
    sweep: sweep.filter((group) => group.length > 0),
  };
}

/**
 * @param {Sketch} sketch
 * @param {Cell} cell
 */
export function labelAt({ labels }, cell) {
  return Object.keys(labels).find((name) => key(fromNumbers(labels[name])) === key(cell));
}

/**
 * Every colour character of a puzzle, in a fixed order.
 * @param {Pick<Sketch, "board" | "pieces">} sketch
 */
export function colorsOf({ board, pieces }) {
  return colorsIn([board, ...pieces.map(({ shape }) => shape)]);
}

/** @param {(Figure | null)[]} figures */
export function colorsIn(figures) {
  const rows = figures.flatMap((figure) => figure?.colors?.flat() ?? []);
  return [...new Set(rows.join("").replaceAll(".", ""))].sort();
}

/**
 * A text that two placements share only if they cover the same cells, and cross any seam alike.
 * @param {Placement} placement
 */
export function footprint({ cells, unrolled = cells }) {
  return unrolled
    .map((cell) => key(fromNumbers(cell)))
    .sort((a, b) => a - b)
    .join();
}
