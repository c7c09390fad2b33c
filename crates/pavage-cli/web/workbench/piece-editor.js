// Drawing a piece of one's own, or changing the shape, colours or name of one.

import { Easel } from "../draw/easel.js";
import { pieceFill } from "../draw/palette.js";
import { pieceScene } from "../draw/scene.js";
import { Views } from "../draw/views.js";
import { framed, sizeOf, spotsOf } from "../puzzle/figure.js";
import { strides } from "../puzzle/grids.js";
import { shapeText } from "../puzzle/hand.js";
import { Lattice, bounds, moved } from "../puzzle/lattice.js";
import { colorsIn, colorsOf, entry } from "../puzzle/sketch.js";
import { captioned, dialog, field, segments } from "../shell/controls.js";
import { html, refill } from "../shell/dom.js";
import { t } from "../shell/settings.js";
import { brushStroke } from "./brush.js";
import { palette, swatches } from "./colors.js";
import { judge } from "./fields.js";
import { fillOf } from "./piece-picture.js";

/** @import { Figure, Spot } from "../puzzle/figure.js" */
/** @import { Cell } from "../puzzle/lattice.js" */
/** @import { Piece } from "../puzzle/pieces.js" */
/** @import { Store } from "./store.js" */

/**
 * @param {Store} store
 * @param {Piece} [piece] The only piece of its entry. With none, a new one is drawn.
 */
export function openPieceEditor(store, piece) {
  const [input, complaint] = [
    html("input", { value: piece?.name ?? unusedName(store), maxlength: 60, autocomplete: "off" }),
    html("p", { class: "complaint", role: "alert" }),
  ];
  const done = html("button", { class: "primary" }, piece ? t.save : t.add);
  const check = () => {
    const name = input.value.trim();
    const fault = name === "" ? t.needsName : isTaken(name, store, piece) ? t.nameTaken(name) : "";
    done.disabled = !judge(input, complaint, fault) || drawing.spots().length === 0;
  };
  const drawing = drawingOf(store, piece, () => check());
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    save(store, piece, { name: input.value.trim(), spots: drawing.spots(), lattice: drawing.lattice() });
    element.close();
  };
  const form = html("form", { class: "fields", onsubmit, oninput: check }, field(t.name, input), done);
  const element = dialog(piece ? t.editPiece(piece.name) : t.drawPieceTitle, drawing.elements, form, complaint);
  check();
}

/**
 * @param {string} name
 * @param {Store} store
 * @param {Piece} [own]
 */
function isTaken(name, { pieces }, own) {
  return pieces.some((other) => other.entry !== own?.entry && other.name.toLowerCase() === name.toLowerCase());
}

/** @param {Store} store */
function unusedName(store) {
  let nth = store.sketch.pieces.length + 1;
  while (isTaken(t.newPiece(nth), store)) nth++;
  return t.newPiece(nth);
}

/**
 * Laid copies follow a new name, and come off if the shape has changed.
 * @param {Store} store
 * @param {Piece | undefined} piece
 * @param {{name: string, spots: Spot[], lattice: Lattice}} drawn
 */
function save(store, piece, { name, spots, lattice }) {
  const [{ pieces, placed, grid }, shape] = [store.sketch, framed(spots, lattice).figure];
  if (!piece) return store.edit({ pieces: [...pieces, entry(name, "1", shape)] });
  const isAlike = shapeText(spots, lattice) === shapeText(piece.spots, new Lattice(grid));
  if (isAlike && name === piece.name) return undefined;
  // A later piece that has a number after its name may lose it now.
  const unsure = store.pieces.filter((other) => other.renamed && other.entry > piece.entry).map((other) => other.name);
  const kept = placed.filter((own) => (own.piece === piece.name ? isAlike : !unsure.includes(own.piece)));
  return store.edit({
    pieces: pieces.with(piece.entry, { ...pieces[piece.entry], name, shape }),
    placed: kept.map((own) => (own.piece === piece.name ? { ...own, piece: name } : own)),
  });
}

/**
 * The easel and its brushes.
 * @param {Store} store
 * @param {Piece | undefined} piece
 * @param {() => void} changed
 */
function drawingOf(store, piece, changed) {
  const { grid } = store.sketch;
  const fill = piece ? fillOf(piece, store) : pieceFill(store.pieces.length);
  let { figure } = withRoom(piece?.spots ?? [], new Lattice(grid));
  /** @type {{mode: "paint" | "color", color?: string}} */
  let brush = { mode: "paint" };
  const lattice = () => new Lattice(grid, figure.phase);
  const colors = () => palette([...new Set([...colorsOf(store.sketch), ...colorsIn([figure])])].sort());
  /** @param {Spot[]} spots */
  const redraw = (spots) => {
    const next = withRoom(spots, lattice(), sizeOf(figure));
    figure = next.figure;
    easel.follow(next.shift);
    paint();
    changed();
  };
  /** @type {Easel} */
  const easel = new Easel(t.pieceShape, {
    press: (first) =>
      brushStroke(
        { color: colors()[0], ...brush, colors: colors(), fill },
        { spots: spotsOf(figure), first, easel },
        redraw,
      ),
  });
  const [views, offered] = [new Views(easel, { canBuild: false }), html("div")];
  /** @param {typeof brush} next */
  const choose = (next) => {
    brush = next;
    paint();
  };
  const modes = segments(
    t.pieceTool,
    { paint: captioned("paint", t.tools.paint), color: captioned("color", t.tools.color) },
    (mode) => choose({ mode, color: colors()[0] }),
  );
  function paint() {
    views.show(pieceScene(spotsOf(figure), { lattice: lattice(), fill, size: sizeOf(figure), colors: colors() }));
    modes.set(brush.mode);
    refill(
      offered,
      brush.mode === "color" && swatches(colors(), brush.color, (color) => choose({ mode: "color", color })),
    );
  }
  paint();
  return {
    elements: [html("div", { class: "toolbar" }, modes.element, offered), views.element],
    spots: () => spotsOf(figure),
    lattice,
  };
}

/**
 * A figure with room to draw on. A flat one grows by its margin, and a solid keeps a free block beyond its far sides.
 * @param {Spot[]} spots
 * @param {Lattice} lattice
 * @param {Cell} [size] The room so far, which it keeps.
 * @returns {{figure: Figure, shift: Cell}}
 */
export function withRoom(spots, lattice, size) {
  const { grid, isSolid } = lattice;
  const stride = strides(grid);
  const lengths = isSolid ? [3, 3.5, 3.5] : [0, 4, 6];
  const usual = /** @type {Cell} */ (
    stride.map(
      (step, axis) => step * Math.max(1, Math.round(lengths[axis] / (step * Math.hypot(...grid.steps[axis]) || 1))),
    )
  );
  const blocks = spots.map(({ cell }) => lattice.blockOf(cell));
  const { least, most } = bounds(blocks.length ? blocks : [[0, 0, 0]]);
  const start = size ? /** @type {Cell} */ ([0, 0, 0]) : least;
  const room = [start, moved(moved(start, size ?? usual), [1, 1, 1], -1)];
  const free = isSolid && spots.length > 0 ? [moved(moved(most, stride, 2), [1, 1, 1], -1)] : [];
  return framed(spots, lattice, [...room, ...free]);
}
