// The puzzle's pieces and their counts. A click on one takes it in hand.

import { entry } from "../puzzle/sketch.js";
import { parseCount } from "../puzzle/supply.js";
import { button, iconButton } from "../shell/controls.js";
import { html, refill } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { errorBox } from "../shell/job.js";
import { t } from "../shell/settings.js";
import { openCatalogue } from "./catalogue.js";
import { judge } from "./fields.js";
import { openPieceEditor } from "./piece-editor.js";
import { piecePicture } from "./piece-picture.js";

/** @import { Piece } from "../puzzle/pieces.js" */
/** @import { Entry } from "../puzzle/sketch.js" */
/** @import { Store } from "./store.js" */
/** @import { Tools } from "./tools.js" */

const MOST_SHOWN = 60;

/**
 * @param {Store} store
 * @param {Tools} tools
 */
export function piecesPanel(store, tools) {
  const list = html("ul", { class: "entries" });
  /** @type {Map<HTMLElement, string>} */
  const names = new Map();
  const mark = () =>
    names.forEach((name, element) => {
      const piece = store.pieces.find((known) => known.name === name);
      element.ariaPressed = String(tools.placer.held?.name === name);
      element.classList.toggle("spent", piece !== undefined && tools.placer.copiesLeft(piece) <= 0);
    });
  /** @param {Piece} piece */
  const pick = (piece) => {
    const take = () => {
      tools.choose(
        "place",
        store.pieces.find(({ name }) => name === piece.name),
      );
      // On a phone the board is far above the list.
      document.querySelector(".stage .views")?.scrollIntoView({ block: "nearest" });
    };
    const element = button(piecePicture(piece, store, 44), take, {
      class: "piece",
      title: piece.name,
      "aria-label": piece.name,
    });
    names.set(element, piece.name);
    return element;
  };
  /** @type {unknown} */
  let typedSketch;
  list.addEventListener("input", () => (typedSketch = store.sketch));
  const render = () => {
    // While a count is typed the shapes stay as they are, and so must the fields.
    if (typedSketch === store.sketch) return;
    typedSketch = undefined;
    names.clear();
    refill(
      list,
      store.sketch.pieces.map((_, index) => entryRow(store, index, pick)),
    );
    if (store.sketch.pieces.length === 0) list.append(html("li", { class: "note" }, t.noPieces));
    mark();
  };
  store.on("pieces", render);
  store.on("any", mark);
  tools.placer.addEventListener("change", mark);
  render();
  return html(
    "section",
    { class: "card panel pieces" },
    html(
      "header",
      {},
      html("h2", {}, t.pieces),
      button([icon("add"), t.catalogue], () => openCatalogue(store), { class: "quiet small" }),
      button([icon("paint"), t.drawPiece], () => openPieceEditor(store), { class: "quiet small" }),
    ),
    list,
  );
}

/**
 * @param {Store} store
 * @param {number} index
 * @param {(piece: Piece) => HTMLElement} pick
 */
function entryRow(store, index, pick) {
  const { count, shape, name: given } = store.sketch.pieces[index];
  const members = store.pieces.filter((piece) => piece.entry === index);
  const name = members.length === 1 && (shape || members[0].renamed) ? members[0].name : given;
  /** @param {Entry[]} entries */
  const replaced = (entries) => store.sketch.pieces.toSpliced(index, 1, ...entries);
  const remove = () => {
    // A piece that has a number after its name may lose it now, so it comes off the board too.
    const lifted = store.pieces.filter((piece) => piece.entry === index || (piece.renamed && piece.entry > index));
    const placed = store.sketch.placed.filter(({ piece }) => !lifted.some(({ name }) => name === piece));
    store.edit({ pieces: replaced([]), placed });
  };
  const split = () =>
    store.edit({
      pieces: replaced(
        members.map((member) => ({
          ...entry(member.name.replace(/ \(\d+\)$/, ""), store.sketch.pieces[index].count),
          value: store.sketch.pieces[index].value,
          group: store.sketch.pieces[index].group,
        })),
      ),
    });
  const { input, complaint } = countField(store, name, count, (next) =>
    store.edit({ pieces: replaced([{ ...store.sketch.pieces[index], count: next }]) }),
  );
  const isSet = members.length > 1;
  return html(
    "li",
    {},
    html(
      "div",
      { class: "entry" },
      !isSet && members.map(pick),
      html("span", { class: "name", title: name }, name),
      input,
      members.length === 1 && iconButton("paint", t.editPiece(name), () => openPieceEditor(store, members[0])),
      isSet && members.length <= MOST_SHOWN && iconButton("split", t.split(name), split),
      iconButton("close", t.remove(name), remove),
    ),
    complaint,
    store.pieceErrors.has(index) && errorBox(store.pieceErrors.get(index)),
    isSet && html("div", { class: "members" }, members.slice(0, MOST_SHOWN).map(pick)),
    members.length > MOST_SHOWN && html("p", { class: "note" }, t.andMore(members.length - MOST_SHOWN)),
  );
}

/**
 * @param {Store} store
 * @param {string} name
 * @param {string} count
 * @param {(count: string) => void} change
 */
function countField(store, name, count, change) {
  const complaint = html("p", { class: "complaint", role: "alert" });
  const value = count === "any" ? t.any : count;
  const input = html("input", {
    class: "count",
    value,
    "aria-label": t.countOf(name),
    title: t.countHelp,
    autocomplete: "off",
  });
  input.addEventListener("input", () => {
    const typed = input.value.normalize("NFKC").trim().toLowerCase().replace(t.any, "any");
    if (judge(input, complaint, parseCount(typed) ? "" : t.countHelp)) change(typed);
    else store.dismiss();
  });
  return { input, complaint };
}
