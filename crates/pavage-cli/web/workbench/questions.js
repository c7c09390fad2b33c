// Each question about the puzzle, and how its answer is shown.

import { flagsOf } from "../puzzle/command.js";
import { newSeed } from "../puzzle/levels.js";
import { footprint } from "../puzzle/sketch.js";
import { isAccepted } from "../puzzle/supply.js";
import { button, iconButton } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { t } from "../shell/settings.js";
import { worded } from "../words/messages.js";

/** @import { Placement } from "../puzzle/sketch.js" */
/** @import { Desk } from "./questions-panel.js" */

/** A count with more digits is set as a paragraph. */
const MOST_LARGE_DIGITS = 18;

/**
 * Asks the server, and keeps the question for the command line.
 * @param {Desk} desk
 * @param {string} verb
 * @param {import("../puzzle/command.js").Options} options
 */
export function put({ store, ask }, verb, options = {}) {
  store.question = { verb, flags: flagsOf(options), sketch: store.sketch };
  return ask(verb, { puzzle: store.sketch, ...options });
}

/** @param {string} text */
export function verdict(text, isGood = true) {
  return html("p", { class: `verdict ${isGood ? "good" : "bad"}` }, text);
}

/** @param {Desk} desk */
export function sayThereIsNone({ store, say, follow }) {
  say(
    verdict(store.sketch.placed.length ? t.noCompletion : t.noTiling, false),
    button(t.showWhy, () => follow(explain)),
  );
}

/** @param {Desk} desk */
export async function solve(desk) {
  const { solutions } = await put(desk, "solve");
  if (solutions.length === 0) sayThereIsNone(desk);
  else showPage(desk, { found: solutions, isComplete: false }, 0);
}

/** @typedef {{found: Placement[][], isComplete: boolean}} Pages */

/**
 * @param {Desk} desk
 * @param {Pages} pages
 * @param {number} nth
 */
function showPage(desk, pages, nth) {
  const { found, isComplete } = pages;
  const more = isComplete ? undefined : () => desk.follow((later) => findMore(later, found));
  desk.store.show({ tiling: found[nth] });
  desk.say(
    verdict(t.solved),
    pager(
      isComplete ? t.solutionOf(nth + 1, found.length) : t.solution(nth + 1),
      [t.previousSolution, t.nextSolution],
      (way) => (nth + way in found ? () => showPage(desk, pages, nth + way) : way > 0 ? more : undefined),
    ),
  );
}

/**
 * A caption between two arrows.
 * @param {string} caption
 * @param {[string, string]} labels
 * @param {(way: number) => (() => unknown) | undefined} actionOf For -1 and 1: what that arrow does, if anything.
 */
export function pager(caption, labels, actionOf) {
  const [previous, next] = /** @type {const} */ (["previous", "next"]).map((id, nth) => {
    const action = actionOf(2 * nth - 1);
    return iconButton(id, labels[nth], () => action?.(), { id, "aria-disabled": !action });
  });
  return html("div", { class: "pager", "data-repeats": true }, previous, html("span", {}, caption), next);
}

/**
 * The first solution may come from another engine than the list, so it can turn up anywhere in that.
 * @param {Desk} desk
 * @param {Placement[][]} known
 */
async function findMore(desk, known) {
  const limit = 2 * known.length + 1;
  /** @type {{solutions: Placement[][]}} */
  const { solutions } = await put(desk, "solve", { limit });
  const first = JSON.stringify(known[0]);
  const found = [known[0], ...solutions.filter((tiling) => JSON.stringify(tiling) !== first)];
  showPage(desk, { found, isComplete: solutions.length < limit }, Math.min(known.length, found.length - 1));
}

/** @param {Desk} desk */
export async function hint(desk) {
  /** @type {{solutions: Placement[][]}} */
  const {
    solutions: [tiling],
  } = await put(desk, "solve");
  if (!tiling) return sayThereIsNone(desk);
  const { placed } = desk.store.sketch;
  const down = new Set(placed.map(footprint));
  const [next, ...rest] = tiling.filter((placement) => !down.has(footprint(placement)));
  if (!next) return desk.say(verdict(t.finished));
  desk.edit({ placed: [...placed, next] });
  return desk.say(
    verdict(rest.length ? t.canBeFinished : t.finished),
    html("p", {}, t.hinted(next.piece, rest.length)),
  );
}

/** @param {Desk} desk */
export async function confirm({ store, ask, say }) {
  if (await isAccepted(store.sketch, ask)) say(verdict(t.finished));
}

/** @param {Desk} desk */
export async function count(desk) {
  // The plain count comes first, because on a large board the other two can take far longer.
  const { count: all } = await put(desk, "count");
  desk.say(html("dl", { class: "figures" }, figure(t.allTilings, all)));
  const { distinct } = await put(desk, "count", { distinct: true });
  const figures = [
    [t.allTilings, all],
    [t.upToRotation, distinct.rotation],
    [t.upToReflection, distinct.reflection],
  ].filter(([, digits]) => digits !== undefined);
  desk.say(
    html(
      "dl",
      { class: "figures" },
      figures.flatMap(([label, digits]) => figure(label, digits)),
    ),
    all === "0" && button(t.showWhy, () => desk.follow(explain)),
  );
}

/**
 * @param {string} label
 * @param {string} digits
 */
function figure(label, digits) {
  if (digits.length <= MOST_LARGE_DIGITS)
    return [html("dt", {}, label), html("dd", {}, BigInt(digits).toLocaleString(t.language))];
  return [html("dt", {}, `${label} · ${t.digits(digits.length)}`), html("dd", { class: "long", tabindex: 0 }, digits)];
}

/** Each unit of time and of memory, with its size in seconds or bytes. */
const TIMES = Object.entries({ year: 31_557_600, day: 86_400, hour: 3600, minute: 60, second: 1 });
const SIZES = Object.entries({ terabyte: 2 ** 40, gigabyte: 2 ** 30, megabyte: 2 ** 20 });

/**
 * Two figures of the largest unit that it has two of.
 * @param {number} amount
 * @param {[string, number][]} units
 */
function roughly(amount, units) {
  const [unit, size] = units.find(([, size]) => amount >= 2 * size) ?? units[units.length - 1];
  const notation = amount / size < 1e6 ? "standard" : "scientific";
  return (amount / size).toLocaleString(t.language, { style: "unit", unit, notation, maximumSignificantDigits: 2 });
}

/** @param {Desk} desk */
export async function estimate(desk) {
  const { core_seconds: seconds, low, high, memory, guess } = (await put(desk, "count", { estimate: true })).estimate;
  /** @type {[string, number[], [string, number][]][]} */
  const rows = [
    [t.timeOnOneCore, [seconds, low, high], TIMES],
    [t.memory, [memory.bytes, memory.low, memory.high], SIZES],
  ];
  const figures = rows.flatMap(([label, amounts, units]) => {
    const [likely, least, most] = amounts.map((amount) => roughly(amount, units));
    return [html("dt", {}, least === most ? label : `${label} · ${least} – ${most}`), html("dd", {}, likely)];
  });
  desk.say(html("dl", { class: "figures" }, figures), guess && html("p", { class: "note" }, t.isAGuess));
}

/** @param {Desk} desk */
export async function explain(desk) {
  const answer = await put(desk, "explain");
  if (answer.status === "solved") {
    desk.store.show({ tiling: answer.solutions[0] });
    desk.say(verdict(t.thereIsATiling));
    return;
  }
  desk.store.show({ proof: answer });
  const isColored = answer.dark || answer.argument.kind === "bottleneck";
  desk.say(
    verdict(t.noTiling, false),
    html("p", {}, worded(answer.message)),
    isColored &&
      html(
        "p",
        { class: "legend" },
        html("span", { class: "dark" }, t.dark),
        html("span", { class: "light" }, t.light),
      ),
    answer.hint && html("p", { class: "note" }, worded(answer.hint)),
  );
}

/** @param {Desk} desk */
export async function pack(desk) {
  const { solutions, covered, optimal, bound } = await put(desk, "pack");
  desk.store.show({ tiling: solutions[0] });
  desk.say(verdict(t.covered(Number(covered))), html("p", {}, optimal ? t.optimal : t.notProvedOptimal(bound)));
}

/** @param {Desk} desk */
export async function sample(desk) {
  const seed = newSeed();
  const {
    solutions: [tiling],
  } = await put(desk, "sample", { seed });
  if (!tiling) return sayThereIsNone(desk);
  desk.store.show({ tiling });
  return desk.say(verdict(t.sampled), html("p", {}, t.sampledHelp), html("p", { class: "note" }, t.seed(seed)));
}
