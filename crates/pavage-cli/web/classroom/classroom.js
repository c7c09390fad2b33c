// The room where the ten classic algorithms are played, step by step, on the user's own input.

import { writeAddress } from "../shell/address.js";
import { button, copyable, field, menu } from "../shell/controls.js";
import { html, refill } from "../shell/dom.js";
import { Job } from "../shell/job.js";
import { t } from "../shell/settings.js";
import { LESSONS } from "./lessons.js";
import { Player } from "./player.js";

/** @import { Input, Lesson } from "./lessons.js" */
/** @typedef {keyof typeof LESSONS} LessonName */

/** @type {Map<string, Record<string, string>>} What was typed, kept while other lessons are visited. */
const typed = new Map();

/**
 * @param {string} wanted The name of a lesson; any other means the first.
 * @returns {import("../main.js").Room}
 */
export function classroom(wanted) {
  const names = /** @type {LessonName[]} */ (Object.keys(LESSONS));
  const [job, player] = [new Job(), new Player()];
  const [list, panel] = [
    html("nav", { class: "card lessons", "aria-label": t.lessonList }),
    html("section", { class: "card panel inputs" }),
  ];
  const heading = html("header", { class: "lesson-title" });
  /** @param {LessonName} name */
  const open = (name) => {
    writeAddress("lesson", name);
    refill(
      list,
      names.map((other) =>
        button([t.lessons[other].title, html("small", {}, t.lessons[other].method)], () => open(other), {
          id: other,
          "aria-current": other === name,
        }),
      ),
    );
    refill(heading, html("h2", {}, t.lessons[name].title), html("p", {}, t.lessons[name].about));
    player.empty();
    refill(panel, html("header", {}, html("h2", {}, t.yourInput)), inputForm(name, job, player));
  };
  open(names.find((name) => name === wanted) ?? names[0]);
  const leave = () => {
    job.stop();
    player.leave();
  };
  return {
    element: html(
      "main",
      { class: "classroom" },
      list,
      html("section", { class: "card stage" }, heading, player.element),
      panel,
    ),
    leave,
  };
}

/**
 * The lesson's fields. It plays at once, and again whenever one changes.
 * @param {LessonName} name
 * @param {Job} job
 * @param {Player} player
 */
function inputForm(name, job, player) {
  /** @type {Lesson} */
  const lesson = LESSONS[name];
  const values = typed.get(name) ?? Object.fromEntries(lesson.inputs.map((input) => [input.name, input.value]));
  typed.set(name, values);
  const controls = lesson.inputs.map((input) => control(input, values[input.name]));
  const command = html("div");
  /** @param {Error} error The server begins it with the name of the field at fault, if it knows one. */
  const pointOut = (error) => {
    const culprit = controls.find((element) => new RegExp(`^${element.name}[:,] `).test(error.message));
    if (culprit) {
      error.message = error.message.slice(culprit.name.length + 2);
      culprit.ariaInvalid = "true";
      culprit.parentElement?.after(job.element);
    }
    throw error;
  };
  /** @param {Record<string, string>} changes */
  const play = (changes) => {
    Object.assign(values, changes);
    for (const element of controls) [element.value, element.ariaInvalid] = [values[element.name], null];
    form.after(job.element);
    void job.start(async (ask) => {
      const { trace, ...answer } = await ask("trace", {
        problem: lesson.problem,
        ...lesson.fixed,
        ...values,
      }).catch(pointOut);
      player.load(
        { ...trace, answer },
        (moment) => lesson.draw(moment, play),
        lesson.startsAtEnd && Object.keys(changes).length > 0,
      );
      refill(command, html("h3", {}, t.command), copyable(commandFor(lesson, values)));
    });
  };
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    Object.assign(values, Object.fromEntries(controls.map((element) => [element.name, element.value])));
    play({});
  };
  const fields = controls.map((element, nth) => field(t.inputs[lesson.inputs[nth].label], element));
  /** @type {HTMLFormElement} */
  const form = html(
    "form",
    { onsubmit: submit, onchange: submit },
    fields,
    html("button", { class: "primary" }, t.run),
  );
  play({});
  return [form, job.element, command];
}

/**
 * @param {Input} input
 * @param {string} value
 */
function control({ name, choices, labels }, value) {
  const labelled = choices?.map((choice, nth) => [choice, t.choices[labels?.[nth] ?? choice]]);
  if (labelled) return menu(Object.fromEntries(labelled), value, { name });
  if (name === "table")
    return html(
      "textarea",
      { name, rows: Math.max(3, Math.min(12, value.split("\n").length + 1)), spellcheck: "false" },
      value,
    );
  return html("input", { name, value, autocomplete: "off" });
}

/**
 * @param {Lesson} lesson
 * @param {Record<string, string>} values
 */
function commandFor({ problem, fixed, inputs }, values) {
  const quoted = (/** @type {string} */ text) =>
    /^[\w.,^-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
  const words = Object.entries({ ...fixed, ...values }).flatMap(([name, value]) => {
    if (name === "table") return ["-"];
    if (name === "size") return [quoted(value)];
    if (value === "true" || value === "false") return value === "true" ? [`--${name}`] : [];
    const parts = inputs.find((input) => input.name === name)?.repeats ? value.split(/\s+/) : [value];
    return parts.filter(Boolean).map((part) => `--${name} ${quoted(part)}`);
  });
  const line = `pavage ${problem} ${words.join(" ")} --trace`;
  return "table" in values ? `printf '%s\\n' ${quoted(values.table.trim())} |\n  ${line}` : line;
}
