// The jobs in their order, and under them a Gantt chart that fills.

import { lettering, nthFill } from "../../draw/palette.js";
import { range } from "../../puzzle/figure.js";
import { svg } from "../../shell/dom.js";
import { t } from "../../shell/settings.js";
import { box, label, picture, shareOf } from "../shapes.js";

/** @import { Moment, Step } from "../player.js" */

const [WIDTH, LANE, HEADING, GAP] = [560, 56, 28, 30];

/** @param {Moment} moment */
export function drawSchedule({ start, steps, step, all }) {
  /** @type {Step[]} */
  const jobs = start.jobs;
  /** @type {number[]} */
  const order = steps.find(({ kind }) => kind === "order")?.rows ?? range(jobs.length).map((index) => index + 1);
  const putOff = steps
    .filter(({ kind }) => kind === "drop")
    .map(({ row }) => row)
    .sort((a, b) => a - b);
  const placed = steps.filter(({ kind }) => kind === "place");
  const total = jobs.reduce((sum, job) => sum + Number(job.time), 0);
  // Waiting for an arrival can take the last end past the sum of the durations.
  const scale = shareOf([0, all.reduce((last, { kind, end }) => Math.max(last, kind === "place" ? end : 0), total)]);
  const machines = all.reduce((most, { machine = 1 }) => Math.max(most, machine), 1);
  /**
   * @param {number} row
   * @param {number} from
   * @param {number} length
   * @param {number} y
   * @param {boolean} isFaded
   */
  const bar = (row, from, length, y, isFaded) => {
    const { name, time, due, arrival } = jobs[row - 1];
    const [x, width, fill] = [scale.of(from) * WIDTH, scale.of(length) * WIDTH, nthFill((row - 1) % 7)];
    const isTimed = start.minimize !== "completion" && due !== null;
    const details = [time, arrival !== null && t.arrives(arrival), isTimed && t.due(due)].filter(Boolean).join(" · ");
    return svg(
      "g",
      { opacity: isFaded ? 0.3 : 1 },
      svg("rect", { x, y, width, height: LANE - 8, rx: 4, fill, class: row === step.row ? "slot new" : "slot" }),
      svg(
        "g",
        { class: "on-fill", color: lettering(fill) },
        label(name, x + width / 2, y + 16, { size: 16, room: width - 6 }),
        label(details, x + width / 2, y + 34, { size: 12, room: width - 6 }),
      ),
    );
  };
  let waited = 0;
  const queue = [...order.filter((row) => !putOff.includes(row)), ...putOff].map((row) => {
    const from = waited;
    waited += Number(jobs[row - 1].time);
    return bar(row, from, jobs[row - 1].time, HEADING, putOff.includes(row) || placed.some((slot) => slot.row === row));
  });
  const laneTop = (/** @type {number} */ machine) => HEADING + machine * (LANE + HEADING + GAP / 2) + GAP / 2;
  const lanes = range(machines).flatMap((nth) => [
    label(t.machine(nth + 1), 0, laneTop(nth + 1) - 14, { look: "faint heading", size: 14 }),
    box(0, laneTop(nth + 1), WIDTH, LANE - 8, "plot"),
  ]);
  return picture(
    WIDTH,
    laneTop(machines) + LANE + 10,
    label(t.queue, 0, 14, { look: "faint heading", size: 14 }),
    queue,
    lanes,
    placed.flatMap(({ row, start: from, end, machine }) => [
      bar(row, from, end - from, laneTop(machine), false),
      jobs.length <= 30 &&
        label(end, scale.of(end) * WIDTH - 4, laneTop(machine) + LANE + 2, { look: "faint", size: 13 }),
    ]),
  );
}
