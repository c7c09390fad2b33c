// What a board shows, for the flat view and the solid one alike.

import { byCell, sizeOf, spotsOf } from "../puzzle/figure.js";
import { Lattice, fromNumbers, key, moved } from "../puzzle/lattice.js";
import { footprint, latticeOf } from "../puzzle/sketch.js";
import { DARK, FILLS, LIGHT, dotFill, mix, nthFill } from "./palette.js";

/** @import { Spot } from "../puzzle/figure.js" */
/** @import { Cell, Grid } from "../puzzle/lattice.js" */
/** @import { Piece } from "../puzzle/pieces.js" */
/** @import { Placement, Sketch } from "../puzzle/sketch.js" */
/**
 * A cell as it is drawn. Cells of one `tile` have no line between them, and a cell with no `fill` is bare.
 * @typedef {{cell: Cell, fill?: string, tile?: number, optional?: boolean, dot?: string, pinned?: boolean}} Patch
 */
/** @typedef {{lattice: Lattice, size: Cell, patches: Map<number, Patch>, texts: {cell: Cell, text: string}[]}} Scene */
/**
 * The parts of `explain`'s answer that colour a board.
 * @typedef {{kind: string, forced?: Placement[], part?: number[][], then?: {cell?: number[]}}} Argument
 * @typedef {{argument: Argument, proof: {cells?: number[][]}, dark?: number[][]}} Proof
 */
/** @typedef {{tiling?: Placement[], proof?: Proof}} Overlay */

/** From this many tiles of one kind, the pattern matters more than any one tile. */
const VERY_MANY_TILES = 300;
const FAVOURITES = 7;

/**
 * Every colour character of a puzzle, in a fixed order.
 * @param {Sketch} sketch
 */
export function colorsOf({ board, pieces }) {
  const pictures = [board, ...pieces.map(({ shape }) => shape)].flatMap((figure) => figure?.colors?.flat() ?? []);
  return [...new Set(pictures.join("").replaceAll(".", ""))].sort();
}

/**
 * @param {Spot} spot
 * @param {string[]} colors
 * @returns {Patch}
 */
function patchOf({ cell, optional, color }, colors) {
  return { cell, optional, dot: color && dotFill(color, colors) };
}

/**
 * @param {Sketch} sketch
 * @param {Piece[]} pieces
 * @param {Overlay} overlay
 * @returns {Scene}
 */
export function boardScene(sketch, pieces, { tiling = sketch.placed, proof }) {
  const colors = colorsOf(sketch);
  const patches = new Map(spotsOf(sketch.board).map((spot) => [key(spot.cell), patchOf(spot, colors)]));
  /** @type {Scene} */
  const scene = { lattice: latticeOf(sketch), size: sizeOf(sketch.board), patches, texts: [] };
  const pinned = new Set(sketch.placed.map(footprint));
  const fillOf = coloring(scene, pieces, tiling);
  for (const [tile, placement] of tiling.entries()) {
    const look = { tile, fill: fillOf(placement, tile), pinned: pinned.size > 0 && pinned.has(footprint(placement)) };
    for (const cell of placement.cells) Object.assign(patches.get(key(fromNumbers(cell))) ?? {}, look);
  }
  if (proof) colorProof(scene, proof);
  const labels = Object.entries(proof ? {} : sketch.labels).map(([text, cell]) => ({ cell: fromNumbers(cell), text }));
  scene.texts = [...scene.texts, ...labels.filter(({ cell }) => !patches.get(key(cell))?.fill)];
  return scene;
}

/**
 * A colour for each piece if there is one of each, for each way to lie if there are very many of one, and otherwise
 * one that no neighbour has.
 * @param {Scene} scene
 * @param {Piece[]} pieces
 * @param {Placement[]} tiling
 * @returns {(placement: Placement, tile: number) => string}
 */
function coloring({ lattice, patches }, pieces, tiling) {
  if (pieces.length > 0 && pieces.length <= FILLS.length && pieces.every(({ most }) => most <= 1)) {
    return ({ piece }) =>
      nthFill(
        Math.max(
          0,
          pieces.findIndex(({ name }) => name === piece),
        ),
      );
  }
  if (pieces.length === 1 && pieces[0].spots.length === 2 && tiling.length >= VERY_MANY_TILES) {
    /** @type {string[]} */
    const ways = [];
    return ({ cells }) => {
      const [first, second] = cells.map(fromNumbers);
      // The frozen corners of an Aztec diamond show only if the two kinds of each direction differ.
      const way = `${moved(second, first, -1)} ${lattice.grid === "cube" ? 0 : (first[1] + first[2]) & 1}`;
      return nthFill(ways.includes(way) ? ways.indexOf(way) : ways.push(way) - 1);
    };
  }
  /** @param {Cell} cell */
  const around = (cell) => [...lattice.neighbours(cell), moved(cell, [1, 0, 0]), moved(cell, [-1, 0, 0])];
  return ({ cells }, tile) => {
    const taken = new Set(
      cells
        .map(fromNumbers)
        .flatMap(around)
        .map((cell) => patches.get(key(cell))?.fill),
    );
    return [...FILLS.slice(tile % FAVOURITES, FAVOURITES), ...FILLS].find((fill) => !taken.has(fill)) ?? FILLS[0];
  };
}

/**
 * @param {Scene} scene
 * @param {Proof} proof
 */
function colorProof({ patches, texts }, { argument: { kind, forced = [], part, then }, proof, dark }) {
  const weights = new Map(
    (proof.cells ?? []).map((cell) => [key(fromNumbers(cell.slice(0, -1))), cell[cell.length - 1]]),
  );
  const heaviest = [...weights.values()].reduce((most, weight) => Math.max(most, Math.abs(weight)), 1);
  /** @param {number[][]} cells */
  const setOf = (cells) => byCell(cells.map((cell) => ({ cell: fromNumbers(cell) })));
  const darkCells = dark && setOf(dark);
  const laid = setOf(forced.flatMap(({ cells }) => cells));
  const atFault = part && setOf(then?.cell ? [then.cell] : part);
  for (const [at, patch] of patches) {
    const weight = weights.get(at) ?? 0;
    if (patch.fill) continue;
    if (laid.has(at)) patch.fill = FILLS[4];
    else if (atFault && !atFault.has(at)) continue;
    else if (darkCells) patch.fill = darkCells.has(at) ? DARK : LIGHT;
    else if (kind === "bottleneck" && weight) patch.fill = weight < 0 ? DARK : LIGHT;
    else if (atFault || ((kind === "region" || kind === "unreachable") && weight)) patch.fill = FILLS[5];
    else if (kind === "weights") {
      patch.fill = mix("#ffffff", FILLS[weight > 0 ? 4 : 5], weight && 0.15 + (0.85 * Math.abs(weight)) / heaviest);
      texts.push({ cell: patch.cell, text: String(weight) });
    }
  }
}

/**
 * One piece, in one colour.
 * @param {Spot[]} spots
 * @param {{grid: Grid, fill: string, phase?: number, size?: Cell, colors?: string[]}} look
 * @returns {Scene}
 */
export function pieceScene(spots, { grid, fill, phase = 0, size = [1, 1, 1], colors = [] }) {
  const patches = new Map(spots.map((spot) => [key(spot.cell), { ...patchOf(spot, colors), fill, tile: 0 }]));
  return { lattice: new Lattice(grid, phase), size, patches, texts: [] };
}
