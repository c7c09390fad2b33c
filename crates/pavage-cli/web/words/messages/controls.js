// What the page has in place of the library's options (`@`) and commands (`$`).

/** @import { en } from "../en.js" */
/** @typedef {(words: typeof en) => [label: string, values?: Record<string, unknown>]} Control */

/** @type {Record<string, Control | undefined>} */
export const CONTROLS = {
  "@any": (words) => [words.anyNumber],
  "@bevel": (words) => [words.printing.bevel],
  "@by": (words) => [words.countBy],
  "@clearance": (words) => [words.printing.clearance],
  "@encoding": (words) => [words.encoding],
  "@gaps": (words) => [words.tools.optional],
  "@grid": (words) => [words.grid, words.grids],
  "@minimize": (words) => [words.inputs.minimize, words.choices],
  "@once": (words) => [words.onceEach],
  "@preemptive": (words) => [words.inputs.preemptive],
  "@problem": (words) => [words.whichProblem],
  "@rule": (words) => [words.puzzleRules, words.ruleNames],
  "@size": (words) => [words.printing.size],
  "@thickness": (words) => [words.printing.thickness],
  "@total": (words) => [words.total],
  "@tray": (words) => [words.printing.tray],
  "@turn": (words) => [words.turn, words.turns],
  "@value": (words) => [words.value],
  "@wrap": (words) => [words.wrap, words.wraps],
  $best: (words) => [words.questions.best],
  $pack: (words) => [words.questions.pack],
  $pieces: (words) => [words.catalogue],
  $series: (words) => [words.questions.series],
};
