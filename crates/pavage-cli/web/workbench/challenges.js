// Positions with exactly one completion: a single challenge, or a set of levels.

import { button, field, iconButton } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { download } from "../shell/download.js";
import { t } from "../shell/settings.js";
import { newSeed, put, sayThereIsNone, verdict } from "./questions.js";

/** @import { Placement, Sketch } from "../puzzle/sketch.js" */
/** @import { Desk } from "./questions-panel.js" */
/** @typedef {{placed: Placement[], solutions: Placement[][], difficulty: {grade: string}}} Challenge */
/** @typedef {{levels: Challenge[], sheet: string}} LevelSet */

const USUAL_LEVELS = 12;
const MOST_LEVELS = 200;

/** @param {Desk} desk */
export async function challenge(desk) {
  const { sketch } = desk.store;
  const answer = await put(desk, "challenge", { seed: newSeed() });
  if (answer.status !== "solved") return sayThereIsNone(desk);
  return desk.say(lay(desk, answer), levelsForm(desk, sketch));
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

/**
 * @param {Desk} desk
 * @param {Sketch} sketch The puzzle before a challenge was laid on it.
 */
function levelsForm(desk, sketch) {
  const input = html("input", { type: "number", min: 1, max: MOST_LEVELS, value: USUAL_LEVELS, required: true });
  const make = () => input.reportValidity() && desk.follow((later) => makeLevels(later, sketch, input.valueAsNumber));
  return [field(t.levelCount, input), button(t.makeLevels, make)];
}

/**
 * @param {Desk} desk
 * @param {Sketch} sketch
 * @param {number} levels
 */
async function makeLevels(desk, sketch, levels) {
  const seed = newSeed();
  desk.store.question = { verb: "challenge", flags: [`--levels ${levels}`, `--seed ${seed}`, "-o levels/"], sketch };
  showLevel(desk, await desk.ask("levels", { puzzle: sketch, seed, levels }), 0);
}

/**
 * @param {Desk} desk
 * @param {LevelSet} set
 * @param {number} nth
 */
function showLevel(desk, set, nth) {
  /**
   * @param {"previous" | "next"} way
   * @param {string} label
   * @param {number} other
   */
  const arrow = (way, label, other) =>
    iconButton(way, label, () => other in set.levels && showLevel(desk, set, other), {
      id: way,
      "aria-disabled": !(other in set.levels),
    });
  desk.say(
    lay(desk, set.levels[nth]),
    html(
      "div",
      { class: "pager" },
      arrow("previous", t.previousLevel, nth - 1),
      html("span", {}, t.levelOf(nth + 1, set.levels.length)),
      arrow("next", t.nextLevel, nth + 1),
    ),
    button(t.saveSheet, () => download("sheet.html", set.sheet)),
  );
}
