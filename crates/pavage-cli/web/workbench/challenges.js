// Positions with exactly one completion: a challenge to play, or a set of levels.

import { USUAL_GRADE, levelOf, newSeed } from "../puzzle/levels.js";
import { button, field } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { download } from "../shell/download.js";
import { t } from "../shell/settings.js";
import { pager, put, sayThereIsNone, verdict } from "./questions.js";

/** @import { Challenge } from "../puzzle/levels.js" */
/** @import { Sketch } from "../puzzle/sketch.js" */
/** @import { Desk } from "./questions-panel.js" */
/** @typedef {{levels: Challenge[], sheet: string}} LevelSet */

const USUAL_LEVELS = 12;
const MOST_LEVELS = 200;

/** @param {Desk} desk */
export async function challenge(desk) {
  const { sketch } = desk.store;
  const answer = await put(desk, "challenge", { seed: newSeed(), difficulty: USUAL_GRADE });
  return answer.status === "solved" ? desk.play(levelOf(sketch, answer)) : sayThereIsNone(desk);
}

/**
 * The laid pieces are the clues.
 * @param {Desk} desk
 */
export async function playAsItStands(desk) {
  const { sketch: puzzle } = desk.store;
  const { status } = await put(desk, "solve");
  return status === "solved" ? desk.play({ puzzle, grade: null }) : sayThereIsNone(desk);
}

/**
 * Puts a challenge on the board, and gives the words for it.
 * @param {Desk} desk
 * @param {Challenge} challenge
 */
function lay({ store, edit }, { placed, solutions, difficulty }) {
  const { question } = store;
  edit({ placed });
  store.question = question;
  return [
    verdict(t.oneCompletion),
    html("p", {}, t.challengeHelp(placed.length, solutions[0].length)),
    html("p", { class: "note" }, t.difficulty(difficulty.grade)),
  ];
}

/** @param {Desk} desk */
export async function levels(desk) {
  const { sketch } = desk.store;
  const input = html("input", { type: "number", min: 1, max: MOST_LEVELS, value: USUAL_LEVELS, required: true });
  const make = () => input.reportValidity() && desk.follow((later) => makeLevels(later, sketch, input.valueAsNumber));
  desk.say(field(t.levelCount, input), button(t.makeLevels, make));
}

/**
 * @param {Desk} desk
 * @param {Sketch} sketch
 * @param {number} count
 */
async function makeLevels(desk, sketch, count) {
  const seed = newSeed();
  desk.store.question = { verb: "challenge", flags: [`--levels ${count}`, `--seed ${seed}`, "-o levels/"], sketch };
  const set = await desk.ask("levels", { puzzle: sketch, seed, levels: count });
  if (set.levels) showLevel(desk, set, 0);
  else sayThereIsNone(desk);
}

/**
 * @param {Desk} desk
 * @param {LevelSet} set
 * @param {number} nth
 */
function showLevel(desk, set, nth) {
  desk.say(
    lay(desk, set.levels[nth]),
    pager(t.levelOf(nth + 1, set.levels.length), [t.previousLevel, t.nextLevel], (way) =>
      nth + way in set.levels ? () => showLevel(desk, set, nth + way) : undefined,
    ),
    button(t.playLevel, () => desk.play(levelOf(desk.store.sketch, set.levels[nth])), { class: "primary" }),
    button(t.saveSheet, () => download("sheet.html", set.sheet)),
  );
}
