// Which pieces of a solid are on show, so that it can be built from the screen, and the controls for that.

import { strides } from "../puzzle/grids.js";
import { bounds, fromNumbers, key, mean } from "../puzzle/lattice.js";
import { button, field, iconButton, segments } from "../shell/controls.js";
import { html, refill } from "../shell/dom.js";
import { t } from "../shell/settings.js";
import { mix } from "./palette.js";

/** @import { Patch, Scene } from "./scene.js" */
/** @typedef {"all" | "alone" | "pieces" | "layers"} Mode */

/** Further pieces are picked in the picture, or reached by steps. */
export const MOST_LISTED = 60;

export class Assembly {
  /** @type {Scene | undefined} */
  #scene;
  /** @type {Mode} */
  #mode = "all";
  #step = 0;
  /** @type {number[]} The tiles, in the order in which to lay them. */
  #order = [];
  /** @type {Set<number>} */
  #hidden = new Set();
  #changed;
  #modes = segments(t.show, t.showings, (mode) => this.#go(mode, 0));
  #spread = html("input", { type: "range", min: 0, max: 1, step: 0.02, value: 0, oninput: () => this.#changed() });
  #pager = html("div", { class: "pager", "data-repeats": true });
  #list = html("div", { class: "tiles", role: "group", "aria-label": t.piecesOnShow });
  element = html(
    "div",
    { class: "assembly" },
    this.#modes.element,
    field(t.pullApart, this.#spread),
    this.#pager,
    this.#list,
  );

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  get spread() {
    return this.#spread.valueAsNumber;
  }

  /**
   * Other tiles start from the whole again.
   * @param {Scene} scene
   */
  follow(scene) {
    if (scene.tiling !== this.#scene?.tiling) {
      [this.#mode, this.#step, this.#hidden, this.#order] = ["all", 0, new Set(), layingOrder(scene)];
      if (scene.tiling.length === 0 && this.#scene?.tiling.length) this.#spread.value = "0";
    }
    this.#scene = scene;
    this.#render(scene);
  }

  /**
   * Hides or shows a tile, or in steps through the pieces goes to it.
   * @param {number} tile
   */
  pick(tile) {
    if (!this.#order.includes(tile)) return;
    if (this.#mode === "alone" || this.#mode === "pieces") return this.#go(this.#mode, this.#order.indexOf(tile));
    if (!this.#hidden.delete(tile)) this.#hidden.add(tile);
    this.#go(this.#mode, this.#step);
  }

  /**
   * What to draw of a scene: as layers, where a piece that is left out leaves bare cells, and in space.
   * @param {Scene} scene
   */
  views(scene) {
    if (this.#mode === "all" && this.#hidden.size === 0) return { flat: scene, solid: scene, whole: scene };
    const shown = new Set(this.#shownTiles());
    const top = this.#mode === "layers" ? this.#layers(scene)[this.#step] : Infinity;
    /** @param {Patch} patch */
    const isShown = ({ tile, cell }) => tile !== undefined && shown.has(tile) && cell[0] <= top;
    /** @param {Patch} patch */
    const look = (patch) =>
      this.#mode === "pieces" && patch.fill && patch.tile !== this.#order[this.#step]
        ? { ...patch, fill: mix(patch.fill, "#e4e7ec", 0.65) }
        : patch;
    /** @param {Patch[]} patches */
    const sceneOf = (patches) => ({ ...scene, patches: new Map(patches.map((patch) => [key(patch.cell), patch])) });
    const all = [...scene.patches.values()];
    const solid = sceneOf(all.filter(isShown).map(look));
    const flat = sceneOf(
      all.map((patch) => (isShown(patch) ? look(patch) : { ...patch, fill: undefined, tile: undefined })),
    );
    return { flat, solid, whole: this.#mode === "alone" ? solid : scene };
  }

  #shownTiles() {
    if (this.#mode === "alone") return [this.#order[this.#step]];
    if (this.#mode === "pieces") return this.#order.slice(0, this.#step + 1);
    return this.#order.filter((tile) => !this.#hidden.has(tile));
  }

  /**
   * The last layer of places at each step, which is one layer of blocks.
   * @param {Scene} scene
   */
  #layers({ lattice, tiling }) {
    const [stride] = strides(lattice.grid);
    const tops = tiling.flatMap(({ cells }) => cells.map(([layer]) => Math.ceil(layer / stride) * stride - 1));
    return [...new Set(tops)].sort((a, b) => a - b);
  }

  /**
   * @param {Mode} mode
   * @param {number} step
   */
  #go(mode, step) {
    [this.#mode, this.#step] = [mode, step];
    if (this.#scene) this.#render(this.#scene);
    this.#changed();
  }

  /** @param {Scene} scene */
  #render(scene) {
    const [mode, step, { tiling }] = [this.#mode, this.#step, scene];
    this.#modes.set(mode);
    this.#modes.element.hidden = this.#pager.hidden = this.#list.hidden = tiling.length < 2;
    if (tiling.length < 2) return;
    const steps = mode === "layers" ? this.#layers(scene).length : tiling.length;
    /** @type {(way: "previous" | "next", label: string, to: number) => HTMLElement} */
    const arrow = (way, label, to) =>
      iconButton(way, label, () => to >= 0 && to < steps && this.#go(mode, to), {
        id: `${way}-step`,
        "aria-disabled": to < 0 || to >= steps,
      });
    const caption =
      mode === "layers" ? t.layerOf(step + 1, steps) : t.pieceOf(step + 1, steps, tiling[this.#order[step]].piece);
    const showAll = () => {
      this.#hidden.clear();
      this.#go("all", 0);
    };
    refill(
      this.#pager,
      mode === "all"
        ? [
            html("span", { class: "note" }, t.clickToHide),
            button(t.showAll, showAll, { class: "quiet small", disabled: this.#hidden.size === 0 }),
          ]
        : [
            arrow("previous", t.previousStep, step - 1),
            html("span", { role: "status" }, caption),
            arrow("next", t.nextStep, step + 1),
          ],
    );
    const shown = new Set(this.#shownTiles());
    const chips = this.#order
      .slice(0, MOST_LISTED)
      .map((tile) =>
        tileChip(scene, tile, { label: tiling[tile].piece, isShown: shown.has(tile) }, () => this.pick(tile)),
      );
    refill(this.#list, chips);
  }
}

/**
 * A button with a tile's colour, which is pressed while the tile is on show.
 * @param {Scene} scene
 * @param {number} tile
 * @param {{label: string, isShown: boolean}} look
 * @param {() => void} pick
 */
export function tileChip({ tiling, patches }, tile, { label, isShown }, pick) {
  const swatch = html("span", { class: "swatch" });
  swatch.style.background = patches.get(key(fromNumbers(tiling[tile].cells[0])))?.fill ?? "";
  return button([swatch, label], pick, { id: `tile-${tile}`, class: "small", "aria-pressed": isShown });
}

/**
 * From the bottom up. A tile comes after those that it rests on, unless they rest on it too.
 * @param {Scene} scene
 */
function layingOrder({ lattice, patches, tiling }) {
  const tiles = tiling.map((placement, tile) => {
    const cells = placement.cells.map(fromNumbers);
    const centres = cells.map((cell) => lattice.centre(cell));
    const below = cells.flatMap((cell, nth) =>
      lattice.neighbours(cell).filter((other) => lattice.centre(other)[2] < centres[nth][2] - 1e-6),
    );
    const supports = new Set(below.map((cell) => patches.get(key(cell))?.tile ?? tile));
    return {
      tile,
      supports: [...supports].filter((other) => other !== tile),
      bottom: bounds(centres).least[2],
      height: mean(centres)[2],
    };
  });
  tiles.sort((a, b) => a.bottom - b.bottom || a.height - b.height);
  /** @type {Set<number>} */
  const laid = new Set();
  while (tiles.length > 0) {
    const ready = tiles.slice(0, MOST_LISTED).findIndex(({ supports }) => supports.every((other) => laid.has(other)));
    laid.add(tiles.splice(Math.max(0, ready), 1)[0].tile);
  }
  return [...laid];
}
