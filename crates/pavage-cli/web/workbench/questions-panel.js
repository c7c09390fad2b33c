// The buttons that ask about the puzzle, and the place where answers appear.

import { isFinished } from "../puzzle/supply.js";
import { button } from "../shell/controls.js";
import { html, refill } from "../shell/dom.js";
import { Job } from "../shell/job.js";
import { Refusal } from "../shell/api.js";
import { t } from "../shell/settings.js";
import { challenge } from "./challenges.js";
import { confirm, count, estimate, explain, hint, pack, sample, solve } from "./questions.js";
import { series } from "./series.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Ask } from "../shell/job.js" */
/** @import { Store } from "./store.js" */
/**
 * What a question works with.
 * @typedef {object} Desk
 * @property {Store} store
 * @property {Ask} ask
 * @property {(...children: (Child | Child[])[]) => void} say Shows the answer.
 * @property {(question: (desk: Desk) => Promise<unknown>) => void} follow Asks another, and keeps the answer till then.
 * @property {(changes: Partial<import("../puzzle/sketch.js").Sketch>) => void} edit Changes the puzzle as part of the answer.
 */

const QUESTIONS = { solve, hint, count, estimate, explain, pack, sample, series, challenge };

/**
 * @param {Store} store
 * @param {AbortSignal} signal
 */
export function questionsPanel(store, signal) {
  const [job, answer] = [new Job(), html("div", { class: "answer", role: "status" })];
  const rest = () => refill(answer, html("p", { class: "note" }, t.askSomething));
  let isAnswering = false;
  /** @type {Desk["edit"]} */
  const edit = (changes) => {
    isAnswering = true;
    store.edit(changes);
    isAnswering = false;
  };
  /** @type {Desk["follow"]} */
  const follow = (question) =>
    void job.start((ask) => {
      if (store.sketch.pieces.length === 0) throw new Refusal({ reason: t.noPieces });
      return question({ store, ask, follow, edit, say: (...children) => refill(answer, ...children) });
    });
  /** @param {keyof typeof QUESTIONS} name */
  const pose = (name) => {
    refill(answer);
    const drawsOnBoard = !["count", "estimate", "series"].includes(name);
    if (drawsOnBoard && (store.overlay.tiling || store.overlay.proof)) store.show({});
    follow(QUESTIONS[name]);
  };
  store.on("rules", () => {
    if (isAnswering) return;
    job.stop();
    rest();
    // The page only sees that the board is full. The solver says whether the rules allow it.
    if (isFinished(store.sketch, store.pieces)) follow(confirm);
  });
  signal.addEventListener("abort", () => job.stop());
  rest();
  const names = /** @type {(keyof typeof QUESTIONS)[]} */ (Object.keys(QUESTIONS));
  const buttons = names.map((name) =>
    button(t.questions[name], () => pose(name), { class: name === "solve" && "primary", title: t.questionHelp[name] }),
  );
  const element = html(
    "section",
    { class: "card panel questions" },
    html("header", {}, html("h2", {}, t.ask)),
    html("div", { class: "buttons" }, buttons),
    answer,
    job.element,
  );
  return { element, solve: () => pose("solve") };
}
