// A shape as the address has it: `grid.phase.rows`, with `x` for a cell, `o` for none, and `-` between rows.

import { isWithinLimits, sizeOf, spotsOf } from "../puzzle/figure.js";
import { allGrids } from "../puzzle/grids.js";
import { Lattice } from "../puzzle/lattice.js";

/** @import { Figure } from "../puzzle/figure.js" */
/** @typedef {{grid: string, figure?: Figure}} Shape With no figure, nothing is drawn yet. */

export const EXAMPLES = {
  orbits: "triangle.0.xxxxxx-xxoooo-oxoooo",
  coronas: "triangle.0.xxxoxx-ooxxxx-oooxxx",
  hat: "kite.0.ooooxx-oxxoxx-oooxxo",
};

/** @param {Shape} shape */
export function toText({ grid, figure }) {
  if (!figure) return grid;
  return `${grid}.${figure.phase}.${figure.cells[0].join("-").replaceAll("#", "x").replaceAll(".", "o")}`;
}

/**
 * @param {string} text
 * @returns {Shape | undefined} None unless the text is a shape.
 */
export function fromText(text) {
  const [, grid, phase, picture] = /^([a-z]+)(?:\.(\d)\.([xo-]+))?$/.exec(text) ?? [];
  const known = allGrids().find(({ name, dimensions }) => name === grid && dimensions === 2);
  if (!known || !picture) return known && { grid };
  const rows = picture.replaceAll("x", "#").replaceAll("o", ".").split("-");
  const figure = { phase: Number(phase), cells: [rows], colors: null };
  if (figure.phase >= known.phases.length || rows.some((row) => row.length !== rows[0].length)) return undefined;
  const lattice = new Lattice(grid, figure.phase);
  const isSound = isWithinLimits(sizeOf(figure)) && spotsOf(figure).every(({ cell }) => lattice.holds(cell));
  return isSound ? { grid, figure } : undefined;
}
