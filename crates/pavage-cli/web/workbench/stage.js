// The board, with its tools above and its area balance below.

import { Easel } from "../draw/easel.js";
import { boardScene } from "../draw/scene.js";
import { Views } from "../draw/views.js";
import { withDate } from "../puzzle/calendar.js";
import { conditions } from "../puzzle/rules.js";
import { areaBalance } from "../puzzle/supply.js";
import { button, captioned, iconButton, segments } from "../shell/controls.js";
import { html, refill } from "../shell/dom.js";
import { t } from "../shell/settings.js";
import { openColorRule, swatches } from "./colors.js";
import { dateControls } from "./date.js";
import { listenForKeys } from "./keys.js";
import { piecePicture } from "./piece-picture.js";
import { MODES } from "./tools.js";

/** @import { Store } from "./store.js" */
/** @import { Tools } from "./tools.js" */

/**
 * @param {Store} store
 * @param {Tools} tools
 * @param {AbortSignal} signal
 */
export function stage(store, tools, signal) {
  /** @type {Easel} */
  const easel = new Easel(t.board, { press: (cell) => tools.press(cell, easel), ghost: (cell) => tools.ghost(cell) });
  const views = new Views(easel, { canBuild: true });
  const [date, balance] = [html("div", { class: "date" }), html("div", { class: "balance" })];
  const rules = html("div", { class: "conditions" });
  const paint = () => {
    refill(rules, conditionChips(store.sketch));
    refill(
      date,
      dateControls(store.sketch, (day) => store.edit(withDate(store.sketch, day))),
    );
    views.show(boardScene(store.sketch, store.pieces, store.overlay), store.overlay.solution);
    refill(balance, chips(store));
  };
  store.on("any", paint);
  tools.placer.addEventListener("change", () => easel.refreshCursor());
  addEventListener("themechange", paint, { signal });
  const byNumber = Object.fromEntries(MODES.map((mode, nth) => [nth + 1, () => tools.choose(mode)]));
  listenForKeys(store, { ...tools.placer.keys(), n: () => tools.takeNext(), ...byNumber }, signal);
  return html(
    "section",
    { class: "stage card", "aria-label": t.board },
    toolbar(store, tools),
    date,
    rules,
    views.element,
    advice(store, tools),
    balance,
  );
}

/**
 * @param {Store} store
 * @param {Tools} tools
 */
function toolbar(store, tools) {
  const options = Object.fromEntries(MODES.map((mode) => [mode, captioned(mode, t.tools[mode])]));
  const modes = segments(t.tool, options, (mode) => tools.choose(/** @type {Tools["mode"]} */ (mode)));
  modes.element
    .querySelectorAll("label")
    .forEach((label, nth) => (label.title = `${t.tools[MODES[nth]]} (${nth + 1})`));
  const [undo, redo] = [iconButton("undo", t.undo, () => store.undo()), iconButton("redo", t.redo, () => store.redo())];
  const update = () => {
    modes.set(tools.mode);
    [undo.disabled, redo.disabled] = [store.past.length === 0, store.future.length === 0];
  };
  store.on("any", update);
  tools.placer.addEventListener("change", update);
  return html(
    "div",
    { class: "toolbar", "data-repeats": true },
    modes.element,
    html("span", { class: "grow" }),
    undo,
    redo,
  );
}

/**
 * How to use the tool, or why it did nothing, and the buttons that go with it.
 * @param {Store} store
 * @param {Tools} tools
 */
function advice(store, tools) {
  const [element, { placer }] = [html("div", { class: "advice" }), tools];
  const update = () => {
    const [{ held, complaint }, { mode }] = [placer, tools];
    const usage = (matchMedia("(pointer: coarse)").matches ? t.touchAdvice : t.advice)[mode];
    refill(
      element,
      html("p", { class: complaint && "complaint", role: complaint ? "alert" : undefined }, complaint || usage),
      held &&
        button(piecePicture(held, store, 30), () => tools.takeNext(), {
          id: "held",
          class: "piece",
          title: t.inHand(held.name),
          "aria-label": t.inHand(held.name),
          "data-repeats": true,
        }),
      placer.buttons(),
      mode === "color" && [
        swatches(tools.colors.colors, tools.colors.color, (color) => tools.chooseColor(color)),
        button(t.colorRule, () => openColorRule(store), { class: "quiet small" }),
      ],
      store.sketch.placed.length > 0 &&
        button(t.clearPlaced, () => store.edit({ placed: [] }), { class: "quiet small" }),
    );
  };
  store.on("any", update);
  store.on("asked", () => placer.complain(""));
  placer.addEventListener("change", update);
  return element;
}

/** @param {import("../puzzle/sketch.js").Sketch} sketch */
export function conditionChips(sketch) {
  return conditions(sketch).map((words) => html("span", { class: "chip" }, words));
}

/** @param {Store} store */
function chips({ sketch, pieces }) {
  const { cells, needed, least, most, verdict, by } = areaBalance(sketch, pieces);
  const covered = least === most ? least : most === Infinity ? (least ? `≥ ${least}` : t.anyArea) : `${least}–${most}`;
  return [
    html("span", {}, t.boardArea, " ", html("b", {}, needed === cells ? cells : `${needed}–${cells}`)),
    html("span", {}, t.piecesArea, " ", html("b", {}, covered)),
    html("span", { class: `chip ${verdict === "fits" ? "good" : "bad"}` }, t.balance[verdict](by)),
    html("span", { class: "chip" }, t.turnRules[sketch.turn]),
  ];
}
