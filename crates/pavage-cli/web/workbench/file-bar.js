// The title, and the ways in and out: examples, files, pictures, meshes and the command line.

import { commandFor } from "../puzzle/command.js";
import { button, captioned, copyable, dialog } from "../shell/controls.js";
import { fromBase64 } from "../shell/bytes.js";
import { html, refill } from "../shell/dom.js";
import { download, fileName } from "../shell/download.js";
import { Job, errorBox } from "../shell/job.js";
import { t } from "../shell/settings.js";
import { refuseInvalidFields } from "./fields.js";
import { openGallery, titleOf } from "./gallery.js";
import { openFile } from "./open.js";
import { openPrinting } from "./printing.js";

/** @import { Ask } from "../shell/job.js" */
/** @import { Bench } from "./bench.js" */
/** @import { Store } from "./store.js" */

const FORMATS = { toml: "TOML", xmpuzzle: "BurrTools", svg: "SVG", png: "PNG" };

/**
 * @param {Bench} store
 * @param {() => void} solve
 */
export function fileBar(store, solve) {
  const job = new Job();
  if (store.linkError) refill(job.element, errorBox(store.linkError));
  // What was said of a file holds until the puzzle changes, and an error only until the user moves on.
  store.on("rules", () => job.element.querySelector(".meter") || job.stop());
  for (const change of /** @type {const} */ (["stale", "asked"]))
    store.on(change, () => job.element.querySelector(".error") && job.stop());
  const title = html("input", { class: "title", placeholder: t.untitled, "aria-label": t.title, maxlength: 200 });
  title.addEventListener("change", () => store.edit({ title: title.value.trim() || null }));
  store.on("any", () => document.activeElement === title || (title.value = titleOf(store.sketch) ?? ""));

  const chooser = html("input", { type: "file", hidden: true });
  chooser.addEventListener("change", () => {
    for (const file of chooser.files ?? []) void openFile(file, store, job);
    chooser.value = "";
  });
  const examples = () =>
    openGallery((sketch) => {
      store.open(sketch);
      solve();
    });
  const command = () =>
    job.start(async (ask) => {
      refuseInvalidFields();
      const question = store.question ?? { verb: "solve", flags: [], sketch: store.sketch };
      dialog(t.commandTitle, copyable(await commandFor(question, store.pieces, ask)));
    });
  const formats = Object.entries(FORMATS).map(([format, name]) =>
    button(name, () => job.start((ask) => save(format, store, ask)), { "aria-label": t.saveAs(name) }),
  );
  return html(
    "div",
    { class: "file-bar" },
    title,
    html(
      "div",
      { class: "actions" },
      button(captioned("gallery", t.examples), examples),
      button(captioned("open", t.open), () => chooser.click()),
      button(captioned("command", t.command), command),
      button(captioned("print", t.printPieces), () => openPrinting(store.sketch)),
      html(
        "div",
        { class: "joined", role: "group", "aria-label": t.save },
        html("span", {}, captioned("save", t.save)),
        formats,
      ),
    ),
    chooser,
    job.element,
  );
}

/**
 * A picture shows what the board does: a tiling, a proof, or the placed pieces.
 * @param {string} format
 * @param {Store} store
 * @param {Ask} ask
 */
async function save(format, { sketch: puzzle, overlay }, ask) {
  refuseInvalidFields();
  const picture = { puzzle, format, tiling: overlay.tiling ?? [], proof: overlay.proof !== undefined };
  const task = { toml: "convert", xmpuzzle: "keep" }[format];
  const { text, base64 } = await (task ? ask(task, { puzzle }) : ask("draw", picture));
  download(fileName(puzzle.title, format), text ?? fromBase64(base64));
}
