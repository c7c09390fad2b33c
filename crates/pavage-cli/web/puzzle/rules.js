// A puzzle's wrap, rules, total, values and groups. A sketch has none of these keys unless it uses them.

import { t } from "../shell/settings.js";

/** @import { Sketch } from "./sketch.js" */
/** @typedef {{kind: keyof typeof t.ruleNames, names?: string}} Rule Only some kinds have `names`, which may be empty. */

/** What a sketch that lacks these keys stands for. */
export const NO_RULES = { wrap: undefined, rules: undefined, total: undefined };

const WITH_NAMES = ["apart", "no-touch"];

/**
 * @param {string} text As the library spells it.
 * @returns {Rule}
 */
export function readRule(text) {
  const listing = WITH_NAMES.find((kind) => text === kind || text.startsWith(`${kind}=`));
  return /** @type {Rule} */ (listing ? { kind: listing, names: text.slice(listing.length + 1) } : { kind: text });
}

/** @param {Rule} rule */
export function ruleText({ kind, names = "" }) {
  const listed = names.split(/[,，]/).map((name) => name.trim());
  return listed.some(Boolean) ? `${kind}=${listed.filter(Boolean).join(",")}` : kind;
}

/**
 * A few words for each thing that a tiling must keep to, beyond fitting the pieces in.
 * @param {Sketch} sketch
 */
export function conditions({ wrap, rules = [], total }) {
  const meaning = (/** @type {Rule} */ { kind, names }) =>
    names ? t.ruleAbout(t.ruleNames[kind], names.split(",")) : t.ruleNames[kind];
  return [...(wrap ? [t.wraps[wrap]] : []), ...rules.map(readRule).map(meaning), ...(total ? [t.inAll(total)] : [])];
}

/**
 * Whether it uses anything that the first release lacks.
 * @param {Sketch} sketch
 */
export function hasRules({ wrap, rules, total, pieces }) {
  return Boolean(wrap || rules || total || pieces.some(({ value, group }) => (value ?? group) !== undefined));
}
