// Taking a solid apart, and searching for a design that is harder to take apart.

import { newSeed } from "../puzzle/levels.js";
import { NO_RULES } from "../puzzle/rules.js";
import { toBase64 } from "../shell/bytes.js";
import { button } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { download, fileName } from "../shell/download.js";
import { t } from "../shell/settings.js";
import { worded } from "../words/messages.js";
import { pager, put, sayThereIsNone, verdict } from "./questions.js";

/** @import { Disassembly } from "../puzzle/moves.js" */
/** @import { Desk } from "./questions-panel.js" */
/**
 * A search that was stopped has `tried`, `found` and a `message` in place of `assemblies` and `count`.
 * @typedef {object} Disassembled
 * @property {Disassembly[]} solutions
 * @property {string} [assemblies]
 * @property {string} [count]
 * @property {string} tried
 * @property {string} found
 * @property {import("../words/messages.js").Message} message
 */

/** @param {Desk} desk */
export async function takeApart(desk) {
  /** @type {Disassembled} */
  const answer = await put(desk, "disassemble");
  if (answer.assemblies === "0") return sayThereIsNone(desk);
  if (answer.solutions.length === 0) return desk.say(summary(answer));
  answer.solutions.sort((a, b) => b.level - a.level);
  return showSolution(desk, answer, 0);
}

/** @param {Disassembled} answer */
function summary({ solutions, assemblies, count, tried, found, message }) {
  const isCut = solutions.length < Number(count ?? found);
  return [
    assemblies && count
      ? verdict(t.comeApart(Number(count), Number(assemblies)), count !== "0")
      : verdict(t.comeApartSoFar(Number(found), Number(tried)), found !== "0"),
    message && html("p", { class: "note" }, t.searchStopped(worded(message))),
    isCut && html("p", { class: "note" }, t.onlyTheFirst(solutions.length)),
  ];
}

/**
 * @param {Desk} desk
 * @param {Disassembled} answer
 * @param {number} nth
 */
function showSolution(desk, answer, nth) {
  const [{ solutions }, { sketch: puzzle }] = [answer, desk.store];
  const solution = solutions[nth];
  /** @type {(extension: string, request: object) => () => void} */
  const saving = (extension, request) => () =>
    desk.follow(async ({ ask }) => {
      download(fileName(puzzle.title, extension), (await ask("keep", { puzzle, ...request })).text);
    });
  const assemblies = solutions.length === Number(answer.count) ? Number(answer.assemblies) : undefined;
  desk.store.show({ tiling: solution.placements, solution });
  desk.say(
    summary(answer),
    solutions.length > 1 &&
      pager(t.solutionOf(nth + 1, solutions.length), [t.previousSolution, t.nextSolution], (way) =>
        nth + way in solutions ? () => showSolution(desk, answer, nth + way) : undefined,
      ),
    html("p", { title: t.levelHelp }, t.burrLevel(solution.levels.join("."))),
    html(
      "div",
      { class: "fields" },
      button(t.saveSteps, saving("svg", { solutions: [asGiven(solution)], sheet: true })),
      button(t.saveSolutions, saving("xmpuzzle", { solutions: solutions.map(asGiven), assemblies })),
    ),
  );
}

/** @param {Disassembly} solution */
function asGiven({ placements, moves }) {
  return {
    tiling: placements.map(({ piece, cells }) => [piece, cells]),
    moves: moves.map(({ pieces, step, distance }) => [pieces.map((piece) => piece - 1), step, distance ?? null]),
  };
}

/** @param {Desk} desk */
export async function design(desk) {
  const [{ store, ask, say }, seed] = [desk, newSeed()];
  say(html("p", { class: "note" }, t.designing));
  const { status, toml, message, solutions, tries } = await put(desk, "design", { seed });
  if (status === "impossible") return sayThereIsNone(desk);
  if (status !== "solved") return say(verdict(t.noDesign, false), html("p", {}, worded(message)));
  const { puzzle } = await ask("open", { name: "design.toml", base64: toBase64(new TextEncoder().encode(toml)) });
  const question = { verb: "design", flags: [`--seed ${seed}`, `--tries ${tries}`], sketch: store.sketch };
  desk.edit({ ...NO_RULES, ...puzzle });
  store.question = question;
  store.show({ tiling: solutions[0].placements, solution: solutions[0] });
  return say(
    verdict(t.burrLevel(solutions[0].levels.join("."))),
    html("p", {}, worded(message)),
    html("p", { class: "note" }, t.undoTheDesign),
  );
}
