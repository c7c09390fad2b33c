// The ten lessons: what each asks for, and what draws it. An input is named as the command's flag is.

import { drawBars } from "./lessons/bars.js";
import { drawClosest } from "./lessons/closest.js";
import { drawFlowers } from "./lessons/flowers.js";
import { drawPrimeGrid } from "./lessons/prime-grid.js";
import { drawQueens } from "./lessons/queens.js";
import { drawSchedule } from "./lessons/schedule.js";
import { drawStrip } from "./lessons/strip.js";
import { drawTromino } from "./lessons/tromino.js";

/** @import { en } from "../words/en.js" */
/** @typedef {{name: string, label: keyof typeof en.inputs, value: string, choices?: (keyof typeof en.choices)[], labels?: (keyof typeof en.choices)[], repeats?: boolean}} Input */
/** @typedef {(changes: Record<string, string>) => void} Change Plays the lesson again with some inputs changed. */
/**
 * @typedef {object} Lesson
 * @property {string} problem The command.
 * @property {Record<string, string>} [fixed]
 * @property {Input[]} inputs
 * @property {(moment: import("./player.js").Moment, change: Change) => Element} draw
 * @property {boolean} [startsAtEnd] After a click on the picture.
 */

/** @type {Input} */
const NUMBERS = { name: "table", label: "numbers", value: "38 27 43 3 9 82 10 55 21 64 17 49" };
/** @type {Input} */
const PIVOT = { name: "pivot", label: "pivot", value: "last", choices: ["last", "first", "median3"] };
/** @type {Input} */
const LIMIT = { name: "limit", label: "limit", value: "1" };

const JOBS = "job,time,due\nplane,15,30\ndrill,8,10\nsand,3,32\npaint,10,20\nglue,6,12";
const POINTS = "x,y\n12,40\n31,8\n47,52\n55,21\n61,27\n84,46\n90,11\n26,29\n70,60\n5,14";
const SCORES = "6 14 -3 -10 9\n4 17 -2 8 20\n-12 3 5 -6 11";

/** @satisfies {Record<keyof typeof en.lessons, Lesson>} */
export const LESSONS = {
  tromino: {
    problem: "tromino",
    inputs: [
      { name: "size", label: "size", value: "8x8" },
      { name: "hole", label: "hole", value: "3,6" },
    ],
    draw: drawTromino,
    startsAtEnd: true,
  },
  strip: {
    problem: "strip",
    inputs: [
      { name: "size", label: "length", value: "10" },
      { name: "tiles", label: "tiles", value: "2,3,4" },
      { name: "spacing", label: "spacing", value: "0" },
      { name: "unmixed", label: "unmixed", value: "false", choices: ["false", "true"] },
    ],
    draw: drawStrip,
  },
  queens: {
    problem: "queens",
    inputs: [
      { name: "size", label: "side", value: "6" },
      { name: "place", label: "place", value: "", repeats: true },
      LIMIT,
    ],
    draw: drawQueens,
  },
  "prime-grid": {
    problem: "prime-grid",
    inputs: [{ name: "size", label: "size", value: "3x3" }, { name: "max", label: "max", value: "10" }, LIMIT],
    draw: drawPrimeGrid,
  },
  schedule: {
    problem: "schedule",
    inputs: [
      { name: "table", label: "jobs", value: JOBS },
      { name: "minimize", label: "minimize", value: "completion", choices: ["completion", "lateness", "late-jobs"] },
      { name: "machines", label: "machines", value: "1" },
      { name: "preemptive", label: "preemptive", value: "false", choices: ["false", "true"], labels: ["no", "yes"] },
    ],
    draw: drawSchedule,
  },
  select: { problem: "select", inputs: [NUMBERS, { name: "rank", label: "rank", value: "5" }, PIVOT], draw: drawBars },
  closest: { problem: "closest", inputs: [{ name: "table", label: "points", value: POINTS }], draw: drawClosest },
  "merge-sort": { problem: "sort", fixed: { method: "merge" }, inputs: [NUMBERS], draw: drawBars },
  quicksort: { problem: "sort", fixed: { method: "quick" }, inputs: [NUMBERS, PIVOT], draw: drawBars },
  flowers: { problem: "flowers", inputs: [{ name: "table", label: "scores", value: SCORES }], draw: drawFlowers },
};
