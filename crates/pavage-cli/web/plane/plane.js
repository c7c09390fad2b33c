// The room where a shape is drawn, and then fills the screen or is surrounded as far as it goes.

import { Easel } from "../draw/easel.js";
import { nthFill } from "../draw/palette.js";
import { pieceScene } from "../draw/scene.js";
import { Views } from "../draw/views.js";
import { framed, sizeOf, spotsOf } from "../puzzle/figure.js";
import { allGrids } from "../puzzle/grids.js";
import { Lattice } from "../puzzle/lattice.js";
import { entry } from "../puzzle/sketch.js";
import { writeAddress } from "../shell/address.js";
import { button, menu, field } from "../shell/controls.js";
import { html, refill } from "../shell/dom.js";
import { Job, errorBox } from "../shell/job.js";
import { t } from "../shell/settings.js";
import { brushStroke } from "../workbench/brush.js";
import { withRoom } from "../workbench/piece-editor.js";
import { Backdrop } from "./backdrop.js";
import { EXAMPLES, fromText, toText } from "./shapes.js";

/** @import { Spot } from "../puzzle/figure.js" */
/** @import { Judgement } from "./backdrop.js" */
/** @import { Shape } from "./shapes.js" */

/** @type {{text: string, judgement?: Judgement}} The last shape, and what was found of it. It outlasts the room. */
let last = { text: EXAMPLES.orbits };

/** @param {string} address A shape as text, or empty for the last one. */
export function planeRoom(address) {
  const { shape: given, refusal } = shapeAt(address || last.text);
  let { grid, figure } = roomy(given);
  const [job, backdrop, verdict] = [new Job(), new Backdrop(), html("div", { class: "finding", role: "status" })];
  const lattice = () => new Lattice(grid, figure.phase);
  const drawn = () => (spotsOf(figure).length > 0 ? framed(spotsOf(figure), lattice()).figure : undefined);

  const changed = () => {
    const text = toText({ grid, figure: drawn() });
    if (text !== last.text) last = { text };
    job.stop();
    writeAddress("plane", text);
    views.show(pieceScene(spotsOf(figure), { lattice: lattice(), fill: nthFill(0), size: sizeOf(figure) }));
    [grids.value, tile.disabled] = [grid, !drawn()];
    answered();
  };
  const answered = () => {
    backdrop.show(grid, last.judgement);
    refill(verdict, last.judgement ? described(last.judgement) : html("p", { class: "note" }, t.plane.invitation));
  };
  /** @param {Shape} shape */
  const open = (shape) => {
    ({ grid, figure } = roomy(shape));
    changed();
  };
  const judge = () =>
    job.start(async (ask) => {
      const shape = drawn();
      const puzzle = { grid, turn: "flip", board: shape, pieces: [entry(t.plane.thisShape, "1", shape)] };
      last.judgement = (await ask("plane", { puzzle })).shapes[0];
      answered();
      backdrop.element.scrollIntoView({ block: "nearest" });
    });
  /** @param {Spot[]} spots */
  const redraw = (spots) => {
    const next = withRoom(spots, lattice(), sizeOf(figure));
    figure = next.figure;
    easel.follow(next.shift);
    changed();
  };
  /** @type {Easel} */
  const easel = new Easel(t.pieceShape, {
    press: (first) =>
      brushStroke(
        { mode: "paint", color: "", colors: [], fill: nthFill(0) },
        { spots: spotsOf(figure), first, easel },
        redraw,
      ),
  });
  const views = new Views(easel, { canBuild: false });
  /** @type {Record<string, string>} */
  const names = t.grids;
  const flat = allGrids().filter(({ dimensions }) => dimensions === 2);
  const grids = menu(Object.fromEntries(flat.map(({ name }) => [name, names[name]])), grid, {
    onchange: () => open({ grid: grids.value }),
  });
  const tile = button(t.plane.tile, judge, { class: "primary", id: "tile-the-plane" });
  const examples = /** @type {(keyof typeof EXAMPLES)[]} */ (Object.keys(EXAMPLES)).map((name) => {
    const tryIt = () => {
      open(fromText(EXAMPLES[name]));
      return judge();
    };
    return button(t.plane.examples[name], tryIt, { class: "small" });
  });
  const panel = html(
    "section",
    { class: "card panel" },
    html(
      "div",
      { class: "fields" },
      field(t.grid, grids),
      button(t.plane.clear, () => open({ grid })),
    ),
    views.element,
    tile,
    job.element,
    verdict,
    html("div", { class: "examples" }, examples),
  );
  changed();
  if (refusal) {
    // The link stays as it came until something is drawn, so that it can be opened elsewhere.
    writeAddress("plane", address);
    refill(job.element, errorBox(refusal));
  }
  return { element: html("main", { class: "plane" }, panel, backdrop.element), leave: () => job.stop() };
}

/**
 * An empty drawing stands in for a shape that is refused.
 * @param {string} text
 * @returns {{shape: Shape, refusal?: unknown}}
 */
function shapeAt(text) {
  try {
    return { shape: fromText(text) };
  } catch (refusal) {
    return { shape: { grid: "square" }, refusal };
  }
}

/**
 * With room to draw on.
 * @param {Shape} shape
 */
function roomy({ grid, figure }) {
  return { grid, figure: withRoom(figure ? spotsOf(figure) : [], new Lattice(grid, figure?.phase)).figure };
}

/** @param {Judgement} judgement */
function described({ tiles, isohedral, heesch, searched }) {
  const words = t.plane;
  let [heading, details] = [words.doesNotTile, heesch ? words.heesch(heesch.hc, heesch.hh) : words.hasHole];
  if (isohedral) [heading, details] = [words.tiles, words.isohedral(isohedral)];
  if (tiles === null)
    [heading, details] = [words.undecided, words.searched(searched?.coronas ?? 0, searched?.orbits ?? 0)];
  return [html("h2", {}, heading), html("p", {}, details)];
}
