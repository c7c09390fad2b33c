// A shape as the address has it: `version.grid.phase.rows`, with `x` for a cell, `o` for none, and `-` between rows.

import { isWithinLimits, sizeOf, spotsOf } from "../puzzle/figure.js";
import { allGrids } from "../puzzle/grids.js";
import { Lattice } from "../puzzle/lattice.js";
import { Refusal } from "../shell/api.js";
import { t } from "../shell/settings.js";

/** @import { Figure } from "../puzzle/figure.js" */
/** @typedef {{grid: string, figure?: Figure}} Shape With no figure, nothing is drawn yet. */

const VERSION = 1;

export const EXAMPLES = {
  orbits: "1.triangle.0.xxxxxx-xxoooo-oxoooo",
  coronas: "1.triangle.0.xxxoxx-ooxxxx-oooxxx",
  hat: "1.kite.0.ooooxx-oxxoxx-oooxxo",
};

/** @param {Shape} shape */
export function toText({ grid, figure }) {
  if (!figure) return `${VERSION}.${grid}`;
  const rows = figure.cells[0].join("-").replaceAll("#", "x").replaceAll(".", "o");
  return `${VERSION}.${grid}.${figure.phase}.${rows}`;
}

/** @param {string} text */
export function fromText(text) {
  if (parseInt(text) > VERSION) throw new Refusal({ reason: t.linkTooNew });
  const shape = parsed(text);
  if (!shape) throw new Refusal({ reason: t.linkDamaged });
  return shape;
}

/**
 * @param {string} text
 * @returns {Shape | undefined} None unless the text is a shape.
 */
function parsed(text) {
  const [, grid, phase, picture] = /^1\.([a-z]+)(?:\.(\d)\.([xo-]+))?$/.exec(text) ?? [];
  const known = allGrids().find(({ name, dimensions }) => name === grid && dimensions === 2);
  if (!known || !picture) return known && { grid };
  const rows = picture.replaceAll("x", "#").replaceAll("o", ".").split("-");
  const figure = { phase: Number(phase), cells: [rows], colors: null };
  if (figure.phase >= known.phases.length || rows.some((row) => row.length !== rows[0].length)) return undefined;
  const lattice = new Lattice(grid, figure.phase);
  const isSound = isWithinLimits(sizeOf(figure)) && spotsOf(figure).every(({ cell }) => lattice.holds(cell));
  return isSound ? { grid, figure } : undefined;
}
