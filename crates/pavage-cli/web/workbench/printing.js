// The dialog that saves the pieces for a 3D printer.

import { gridNamed } from "../puzzle/grids.js";
import { fromBase64 } from "../shell/bytes.js";
import { button, dialog, field } from "../shell/controls.js";
import { html, refill } from "../shell/dom.js";
import { download, fileName } from "../shell/download.js";
import { Job } from "../shell/job.js";
import { t } from "../shell/settings.js";
import { worded } from "../words/messages.js";
import { checkbox } from "./by-piece.js";
import { refuseInvalidFields } from "./fields.js";

/** @type {Record<string, string>} What was typed last, as one printer needs the same each time. */
const typed = { size: "10", clearance: "0.2" };

/** @param {import("../puzzle/sketch.js").Sketch} puzzle */
export function openPrinting(puzzle) {
  const [job, outcome] = [new Job(), html("p", { role: "status" })];
  const { dimensions, round } = gridNamed(puzzle.grid);
  const names = ["size", "clearance", ...(round ? [] : ["bevel"]), ...(dimensions === 2 ? ["thickness"] : [])];
  const inputs = names.map((name) => {
    const input = html("input", { type: "number", min: 0, step: "any", value: typed[name], placeholder: t.automatic });
    input.addEventListener("input", () => (typed[name] = input.value));
    return input;
  });
  const tray = checkbox(t.printing.tray, {});
  /** @param {string} to */
  const save = (to) =>
    inputs.every((input) => input.reportValidity()) &&
    job.start(async (ask) => {
      refill(outcome);
      refuseInvalidFields();
      const lengths = inputs.map((input, nth) => [names[nth], input.value ? input.valueAsNumber : null]);
      const options = { ...Object.fromEntries(lengths), tray: tray.input.checked };
      const { base64, message } = await ask("print", { puzzle, to, options });
      download(fileName(puzzle.title, to), fromBase64(base64));
      refill(outcome, worded(message));
    });
  const element = dialog(
    t.printPieces,
    html("p", { class: "note" }, t.printingHelp),
    html(
      "div",
      { class: "lengths" },
      names.map((name, nth) => field(t.printing[/** @type {keyof typeof t.printing} */ (name)], inputs[nth])),
    ),
    dimensions === 2 && tray.element,
    html(
      "div",
      { class: "fields" },
      button(t.saveAs("3MF"), () => save("3mf"), { class: "primary" }),
      button(t.saveAs("STL"), () => save("stl")),
    ),
    outcome,
    job.element,
  );
  element.classList.add("narrow");
  element.addEventListener("close", () => job.stop());
}
