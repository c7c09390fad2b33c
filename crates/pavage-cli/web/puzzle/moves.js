// Where the pieces of a solid are at each moment while it is taken apart.

import { dot, fromNumbers, moved } from "./lattice.js";

/** @import { Message } from "../words/messages.js" */
/** @import { Cell, Lattice, Position } from "./lattice.js" */
/** @import { Placement } from "./sketch.js" */
/**
 * `pieces` count from 1 among the placements. With no `distance` they leave.
 * @typedef {{pieces: number[], step: Cell, distance?: number, message: Message}} Move
 * @typedef {{level: number, levels: number[], placements: Placement[], moves: Move[], labels: string[]}} Disassembly
 */
/** @typedef {Map<number, Position>} Pose How far each tile on show is from its place in the assembly. */

/** The grids whose puzzles can be locked. Flat pieces just lift out. */
export const SLIDING_GRIDS = ["cube", "prism"];

/** From centre to centre, in cells, between the pieces that have left and the rest. */
const CLEAR = 1.5;

export class Motion {
  /** @type {[Pose, Pose][]} Before and after each move, of the pieces that are still together with those that move. */
  #stages = [];
  /** @type {Pose} */
  #assembled;
  /** The furthest that a piece goes before it leaves. */
  reach = 0;

  /**
   * @param {Disassembly} solution
   * @param {Lattice} lattice
   */
  constructor({ placements, moves }, lattice) {
    const cells = placements.map((own) => own.cells.map(fromNumbers));
    this.#assembled = new Map(cells.map((_, tile) => [tile, [0, 0, 0]]));
    const parts = cells.map(() => this.#assembled);
    for (const { pieces, step, distance } of moves) {
      const [before, cell] = [parts[pieces[0] - 1], cells[0][0]];
      const way = moved(lattice.centre(moved(cell, step)), lattice.centre(cell), -1);
      const [going, staying] = [true, false].map((goes) =>
        [...before].filter(([tile]) => pieces.includes(tile + 1) === goes),
      );
      /** @param {[number, Position][]} side */
      const along = (side) =>
        side.flatMap(([tile, shift]) => cells[tile].map((own) => dot(moved(lattice.centre(own), shift), way)));
      const overlap = () =>
        along(staying).reduce((a, b) => Math.max(a, b)) - along(going).reduce((a, b) => Math.min(a, b));
      const steps = distance ?? Math.max(1, overlap() / dot(way, way) + CLEAR);
      /** @type {Pose} */
      const after = new Map(before);
      for (const [tile, shift] of going) after.set(tile, moved(shift, way, steps));
      this.#stages.push([before, after]);
      for (const part of distance === undefined ? [new Map(going), new Map(staying)] : [after]) {
        for (const [tile, shift] of part)
          [parts[tile], this.reach] = [part, Math.max(this.reach, Math.hypot(...shift))];
      }
    }
  }

  /**
   * @param {number} time How many moves have been made. The last may be under way.
   * @returns {Pose}
   */
  at(time) {
    if (time <= 0) return this.#assembled;
    const nth = Math.ceil(time) - 1;
    const [before, after] = this.#stages[nth];
    const eased = (1 - Math.cos(Math.PI * (time - nth))) / 2;
    return new Map(
      [...before].map(([tile, from]) => [tile, moved(from, moved(after.get(tile) ?? from, from, -1), eased)]),
    );
  }
}
