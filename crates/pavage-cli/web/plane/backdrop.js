// A certificate on a canvas: a tiling up to the edges, coloured by orbit, or else the coronas in the middle.

import { Sheet, paintFlat } from "../draw/flat.js";
import { mix, nthFill } from "../draw/palette.js";
import { Surface, boxAround } from "../draw/surface.js";
import { Lattice, fromNumbers, key, moved } from "../puzzle/lattice.js";
import { html } from "../shell/dom.js";
import { t } from "../shell/settings.js";

/** @import { Scene } from "../draw/scene.js" */
/** @import { Box } from "../draw/surface.js" */
/** @import { Cell } from "../puzzle/lattice.js" */
/** @typedef {{orbit?: number, corona?: number, cells: number[][]}} Copy */
/**
 * One of the `shapes` that `plane --json` prints.
 * @typedef {object} Judgement
 * @property {boolean | null} tiles
 * @property {number | null} isohedral
 * @property {{hc: number, hh: number} | null} heesch
 * @property {{orbits: number, coronas: number}} [searched]
 * @property {{translations?: number[][], patch: Copy[], patch_with_holes?: Copy[]}} certificate
 */
/** @typedef {{cells: Cell[], color: number}} Tile */

/** In pixels. */
const LARGEST_CELL = 56;
/** A tiling shows about so many tiles, unless they would have more cells than this. */
const [TILES, MOST_CELLS] = [160, 20_000];
/** How far towards white each shade of a colour lies. */
const PALENESS = [0, 0.4, 0.2, 0.55, 0.1];

export class Backdrop {
  element = html("canvas", { class: "backdrop", role: "img", "aria-label": t.plane.picture });
  /** @type {{lattice: Lattice, judgement: Judgement} | undefined} */
  #shown;

  constructor() {
    new ResizeObserver(() => this.#paint()).observe(this.element);
  }

  /**
   * @param {string} grid
   * @param {Judgement} [judgement] With none, it is blank.
   */
  show(grid, judgement) {
    this.#shown = judgement && { lattice: new Lattice(grid), judgement };
    this.element.classList.toggle("blank", !judgement);
    this.#paint();
  }

  #paint() {
    const room = { width: this.element.clientWidth, height: this.element.clientHeight };
    this.element.width = 0;
    if (!this.#shown || room.width * room.height === 0) return;
    const { lattice, judgement } = this.#shown;
    const { translations, patch, patch_with_holes = patch } = judgement.certificate;
    const copies = patch_with_holes.map(({ orbit = 1, corona = orbit - 1, cells }) => ({
      cells: cells.map(fromNumbers),
      color: corona,
    }));
    const { tiles, box } = translations
      ? repeated(copies, translations, lattice, room.width / room.height)
      : { tiles: copies, box: boxOf(copies, lattice, 0.5) };
    const scene = sceneOf(tiles, lattice);
    paintFlat(new Surface(this.element, room, box, translations ? Infinity : LARGEST_CELL), new Sheet(scene), scene);
  }
}

/**
 * @param {Tile[]} tiles
 * @param {Lattice} lattice
 * @param {number} margin
 * @returns {Box}
 */
function boxOf(tiles, lattice, margin) {
  const box = boxAround(tiles.flatMap(({ cells }) => cells.flatMap((cell) => lattice.plan(cell))));
  return { left: box.left - margin, top: box.top - margin, right: box.right + margin, bottom: box.bottom + margin };
}

/**
 * A box around the point 0, and all repeats of the period's tiles that reach into it.
 * @param {Tile[]} period
 * @param {number[][]} translations
 * @param {Lattice} lattice
 * @param {number} aspect
 */
function repeated(period, translations, lattice, aspect) {
  const steps = translations.map(([rows, columns]) => /** @type {Cell} */ ([0, rows, columns]));
  const [u, v] = steps.map((step) => moved(lattice.centre(step), lattice.centre([0, 0, 0]), -1));
  const area = Math.abs(u[0] * v[1] - u[1] * v[0]);
  const wanted = Math.min(TILES, MOST_CELLS / period[0].cells.length);
  const down = Math.sqrt((area * wanted) / period.length / aspect) / 2;
  const across = down * aspect;
  /** @type {Tile[]} */
  const tiles = [];
  for (const { cells, color } of period) {
    const own = boxOf([{ cells, color }], lattice, 1);
    const [x, y] = [(own.left + own.right) / 2, (own.top + own.bottom) / 2];
    const [width, height] = [across + own.right - x, down + own.bottom - y];
    const reach = Math.hypot(x, y) + Math.hypot(width, height);
    const [mostU, mostV] = [v, u].map((other) => Math.ceil((reach * Math.hypot(...other)) / area));
    for (let i = -mostU; i <= mostU; i++) {
      for (let j = -mostV; j <= mostV; j++) {
        if (Math.abs(x + i * u[0] + j * v[0]) > width || Math.abs(y + i * u[1] + j * v[1]) > height) continue;
        tiles.push({ cells: cells.map((cell) => moved(moved(cell, steps[0], i), steps[1], j)), color });
      }
    }
  }
  return { tiles, box: { left: -across, top: -down, right: across, bottom: down } };
}

/**
 * Tiles of one colour that lie side by side get different shades of it.
 * @param {Tile[]} tiles
 * @param {Lattice} lattice
 * @returns {Scene}
 */
function sceneOf(tiles, lattice) {
  /** @type {Scene["patches"]} */
  const patches = new Map();
  for (const [tile, { cells, color }] of tiles.entries()) {
    const taken = new Set(
      cells.flatMap((cell) => lattice.neighbours(cell)).map((cell) => patches.get(key(cell))?.fill),
    );
    const shades = PALENESS.map((share) => mix(nthFill(color), "#ffffff", share));
    const fill = shades.find((shade) => !taken.has(shade)) ?? shades[0];
    for (const cell of cells) patches.set(key(cell), { cell, tile, fill });
  }
  return { lattice, size: [1, 1, 1], patches, texts: [], tiling: [] };
}
