// What a board shows, for the flat view and the solid one alike.

import { shownLabels } from "../puzzle/calendar.js";
import { byCell, sizeOf, spotsOf } from "../puzzle/figure.js";
import { fromNumbers, key, moved } from "../puzzle/lattice.js";
import { reduced, seamsOf } from "../puzzle/seams.js";
import { colorsOf, footprint, latticeOf } from "../puzzle/sketch.js";
import { t } from "../shell/settings.js";
import { DARK, FILLS, LIGHT, dotFill, mix, nthFill, pieceFill, shadesOf } from "./palette.js";

/** @import { Spot } from "../puzzle/figure.js" */
/** @import { Cell, Lattice } from "../puzzle/lattice.js" */
/** @import { Disassembly } from "../puzzle/moves.js" */
/** @import { Piece } from "../puzzle/pieces.js" */
/** @import { Placement, Sketch } from "../puzzle/sketch.js" */
/**
 * A cell as it is drawn. Cells of one `tile` have no line between them, and a cell with no `fill` is bare.
 * @typedef {{cell: Cell, fill?: string, tile?: number, optional?: boolean, dot?: string, pinned?: boolean}} Patch
 */
/**
 * @typedef {object} Scene
 * @property {Lattice} lattice
 * @property {Cell} size
 * @property {Map<number, Patch>} patches
 * @property {{cell: Cell, text: string}[]} texts
 * @property {Placement[]} tiling What each `tile` is an index into.
 * @property {import("../puzzle/seams.js").Seams} [seams]
 */
/**
 * The parts of `explain`'s answer that colour a board.
 * @typedef {{kind: string, forced?: Placement[], part?: number[][], then?: {cell?: number[]}}} Argument
 * @typedef {{argument: Argument, proof: {cells?: number[][]}, dark?: number[][]}} Proof
 */
/**
 * The placements that are `pinned` get a mark. They are the placed ones, unless it says otherwise. A `solution` has
 * the moves that take the tiling apart.
 * @typedef {{tiling?: Placement[], proof?: Proof, pinned?: Placement[], solution?: Disassembly}} Overlay
 */

/** From this many tiles of one kind, the pattern matters more than any one tile. */
const VERY_MANY_TILES = 300;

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
export function boardScene(sketch, pieces, { tiling = sketch.placed, proof, pinned = sketch.placed }) {
  const colors = colorsOf(sketch);
  const patches = new Map(spotsOf(sketch.board).map((spot) => [key(spot.cell), patchOf(spot, colors)]));
  /** @type {Scene} */
  const scene = {
    lattice: latticeOf(sketch),
    size: sizeOf(sketch.board),
    patches,
    texts: [],
    tiling,
    seams: seamsOf(sketch),
  };
  const pins = new Set(pinned.map(footprint));
  const fillOf = coloring(scene, pieces);
  for (const [tile, placement] of tiling.entries()) {
    const look = { tile, fill: fillOf(placement), pinned: pins.size > 0 && pins.has(footprint(placement)) };
    for (const cell of placement.cells) Object.assign(patches.get(key(fromNumbers(cell))) ?? {}, look);
  }
  if (proof) colorProof(scene, proof);
  const labels = proof ? [] : shownLabels(sketch, t.language);
  scene.texts = [...scene.texts, ...labels.filter(({ cell }) => !patches.get(key(cell))?.fill)];
  return scene;
}

/**
 * A tile has the colour of its piece, in a shade that no copy beside it has, as far as the shades go round. Very many
 * dominoes have a colour for each way to lie.
 * @param {Scene} scene
 * @param {Piece[]} pieces
 * @returns {(placement: Placement) => string}
 */
function coloring({ lattice, patches, tiling, seams }, pieces) {
  if (pieces.length === 1 && pieces[0].spots.length === 2 && tiling.length >= VERY_MANY_TILES) {
    /** @type {string[]} */
    const ways = [];
    return ({ cells, unrolled = cells }) => {
      const [first, second] = unrolled.map(fromNumbers);
      // The frozen corners of an Aztec diamond show only if the two kinds of each direction differ.
      const way = `${moved(second, first, -1)} ${lattice.isSolid ? 0 : (first[1] + first[2]) & 1}`;
      return nthFill(ways.includes(way) ? ways.indexOf(way) : ways.push(way) - 1);
    };
  }
  const fills = new Map(pieces.map(({ name }, nth) => [name, pieceFill(nth)]));
  const rivals = [...fills.values()].slice(0, 2 * FILLS.length);
  /** @type {Map<string, string[]>} */
  const shades = new Map();
  return ({ piece, cells }) => {
    const fill = fills.get(piece) ?? FILLS[0];
    const own =
      shades.get(fill) ??
      shadesOf(
        fill,
        rivals.filter((other) => other !== fill),
      );
    shades.set(fill, own);
    const beside = cells.flatMap((cell) => lattice.neighbours(fromNumbers(cell)));
    const taken = new Set(beside.map((cell) => patches.get(key(reduced(cell, seams)))?.fill));
    return own.find((shade) => !taken.has(shade)) ?? fill;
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
 * @param {{lattice: Lattice, fill: string, size?: Cell, colors?: string[]}} look
 * @returns {Scene}
 */
export function pieceScene(spots, { lattice, fill, size = [1, 1, 1], colors = [] }) {
  const patches = new Map(spots.map((spot) => [key(spot.cell), { ...patchOf(spot, colors), fill, tile: 0 }]));
  return { lattice, size, patches, texts: [], tiling: [] };
}
