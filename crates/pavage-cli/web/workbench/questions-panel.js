// The buttons that ask about the puzzle, and the place where answers appear.

import { SLIDING_GRIDS } from "../puzzle/moves.js";
import { isFinished } from "../puzzle/supply.js";
import { button } from "../shell/controls.js";
import { html, refill } from "../shell/dom.js";
import { Job } from "../shell/job.js";
import { Refusal } from "../shell/api.js";
import { t } from "../shell/settings.js";
import { design, takeApart } from "./burrs.js";
import { best, countBy } from "./by-piece.js";
import { challenge, levels, playAsItStands } from "./challenges.js";
import { sequence, smallest } from "./families.js";
import { refuseInvalidFields } from "./fields.js";
import { confirm, count, estimate, explain, hint, pack, sample, solve } from "./questions.js";
import { series } from "./series.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Ask } from "../shell/job.js" */
/** @import { Level } from "../puzzle/link.js" */
/** @import { Store } from "./store.js" */
/**
 * What a question works with.
 * @typedef {object} Desk
 * @property {Store} store
 * @property {Ask} ask
 * @property {(...children: (Child | Child[])[]) => void} say Shows the answer.
 * @property {(question: (desk: Desk) => Promise<unknown>) => void} follow Asks another, and keeps the answer till then.
 * @property {(changes: Partial<import("../puzzle/sketch.js").Sketch>) => void} edit Changes the puzzle as part of the answer.
 * @property {(level: Level) => Promise<void>} play Leaves for the room where a level is played.
 */

const QUESTIONS = {
  solve,
  takeApart,
  design,
  hint,
  count,
  countBy,
  estimate,
  explain,
  best,
  pack,
  sample,
  series,
  sequence,
  smallest,
  levels,
  challenge,
  play: playAsItStands,
};

/**
 * @param {Store} store
 * @param {Desk["play"]} play
 * @param {AbortSignal} signal
 */
export function questionsPanel(store, play, signal) {
  const [job, answer] = [new Job(), html("div", { class: "answer", role: "status" })];
  const rest = () => refill(answer, html("p", { class: "note" }, t.askSomething));
  let isAnswering = false;
  /** @type {Desk["edit"]} */
  const edit = (changes) => {
    isAnswering = true;
    store.edit(changes);
    isAnswering = false;
  };
  const outcome = html("div", { class: "reply" }, answer, job.element);
  /** On a small screen the answer would land out of sight. It comes into view, with as much of the board as fits. */
  const reveal = () => {
    if (!isAwaited) return;
    for (const part of [document.querySelector(".stage .views"), outcome]) part?.scrollIntoView({ block: "nearest" });
  };
  let isAwaited = false;
  answer.addEventListener("click", ({ target }) => (isAwaited ||= target instanceof HTMLButtonElement));
  new ResizeObserver(reveal).observe(outcome);
  /** @type {Desk["follow"]} */
  const follow = (question) =>
    void job
      .start((ask) => {
        refuseInvalidFields();
        if (store.sketch.pieces.length === 0) throw new Refusal({ reason: t.noPieces });
        return question({ store, ask, follow, edit, play, say: (...children) => refill(answer, ...children) });
      })
      .then(reveal);
  /** @param {keyof typeof QUESTIONS} name */
  const pose = (name) => {
    refill(answer);
    const drawsOnBoard = !["count", "countBy", "estimate", "series", "sequence"].includes(name);
    if (drawsOnBoard && (store.overlay.tiling || store.overlay.proof)) store.show({});
    follow(QUESTIONS[name]);
  };
  /** @param {keyof typeof QUESTIONS} name */
  const onclick = (name) => {
    isAwaited = true;
    store.tell("asked");
    pose(name);
  };
  store.on("stale", () => {
    if (isAnswering) return;
    isAwaited = false;
    job.stop();
    rest();
  });
  // The page only sees that the board is full. The library says whether the rules allow it.
  store.on("rules", () => isAnswering || (isFinished(store.sketch, store.pieces) && follow(confirm)));
  signal.addEventListener("abort", () => job.stop());
  rest();
  const names = /** @type {(keyof typeof QUESTIONS)[]} */ (Object.keys(QUESTIONS));
  const buttons = names.map((name) =>
    button(t.questions[name], () => onclick(name), {
      class: name === "solve" && "primary",
      title: t.questionHelp[name],
    }),
  );
  store.on("any", () => {
    for (const name of /** @type {const} */ (["takeApart", "design"]))
      buttons[names.indexOf(name)].hidden = !SLIDING_GRIDS.includes(store.sketch.grid);
  });
  const element = html(
    "section",
    { class: "card panel questions" },
    html("header", {}, html("h2", {}, t.ask)),
    html("div", { class: "buttons" }, buttons),
    outcome,
  );
  return { element, solve: () => pose("solve"), solveInView: () => onclick("solve") };
}
