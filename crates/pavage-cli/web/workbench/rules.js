// The controls for joined edges, rules, the number of pieces in all, and the pieces' values and groups.

import { SLIDING_GRIDS } from "../puzzle/moves.js";
import { readRule, ruleText } from "../puzzle/rules.js";
import { WRAPPING_GRID, withWrap } from "../puzzle/seams.js";
import { parseCount } from "../puzzle/supply.js";
import { button, dialog, field, iconButton, menu } from "../shell/controls.js";
import { html, refill } from "../shell/dom.js";
import { t } from "../shell/settings.js";
import { judge } from "./fields.js";

/** @import { Rule } from "../puzzle/rules.js" */
/** @import { Wrap } from "../puzzle/seams.js" */
/** @import { Store } from "./store.js" */

/** The library's limits. */
const [MOST_RULES, MOST_VALUE] = [32, 1e9];

/** @param {Store} store */
export function ruleControls(store) {
  const wraps = menu({ "": t.noWrap, ...t.wraps }, "", { id: "wrap", "aria-label": t.wrap });
  const wrap = field(t.wrap, wraps);
  wraps.addEventListener("change", () =>
    store.edit(withWrap(store.sketch, /** @type {Wrap | ""} */ (wraps.value) || undefined)),
  );
  store.on("any", () => {
    wraps.value = store.sketch.wrap ?? "";
    wrap.hidden = store.sketch.grid !== WRAPPING_GRID && !store.sketch.wrap;
  });
  const open = () =>
    dialog(t.rulesAndValues, ruleList(store), totalField(store), valueFields(store), groupFields(store)).classList.add(
      "narrow",
      "rules",
    );
  return html("div", { class: "fields" }, wrap, button(t.puzzleRules, open, { title: t.rulesAndValues }));
}

/** @param {Store} store */
function ruleList(store) {
  // Two rows may say the same while a list is being typed, and the sketch has each rule once.
  const rules = (store.sketch.rules ?? []).map(readRule);
  const [list, adder] = [html("ul"), menu({ "": t.addRule, ...t.ruleNames }, "", { "aria-label": t.addRule })];
  const save = () => store.edit({ rules: rules.length > 0 ? [...new Set(rules.map(ruleText))] : undefined });
  /** @param {Rule} rule */
  const row = (rule) => {
    const name = t.ruleNames[rule.kind];
    const remove = () => {
      rules.splice(rules.indexOf(rule), 1);
      save();
      render();
      adder.focus();
    };
    const names = html("input", { value: rule.names, placeholder: t.everyPiece, "aria-label": t.piecesOfRule(name) });
    names.addEventListener("input", () => {
      rule.names = names.value;
      save();
    });
    return html(
      "li",
      {},
      html(
        "div",
        { class: "entry" },
        html("span", { class: "name" }, name),
        iconButton("close", t.remove(name), remove),
      ),
      html("p", { class: "note" }, t.ruleHelp[rule.kind]),
      rule.names !== undefined && names,
    );
  };
  const render = () => {
    refill(list, rules.map(row));
    Object.assign(adder, { value: "", disabled: rules.length >= MOST_RULES });
  };
  adder.addEventListener("change", () => {
    rules.push(readRule(adder.value));
    save();
    render();
  });
  render();
  return [list, adder];
}

/**
 * A field that changes the puzzle as it is typed in, whenever it can be read.
 * @param {string} label
 * @param {{value: string, blank: string, fault: string}} words `blank` is what an empty field means.
 * @param {(typed: string) => boolean} take Says whether it could.
 */
function typedField(label, { value, blank, fault }, take) {
  const input = html("input", { class: "count", value, placeholder: blank, "aria-label": label, autocomplete: "off" });
  const complaint = html("p", { class: "complaint", role: "alert" });
  input.addEventListener("input", () =>
    judge(input, complaint, take(input.value.normalize("NFKC").trim()) ? "" : fault),
  );
  return html("div", {}, html("label", { class: "entry" }, html("span", { class: "name" }, label), input), complaint);
}

/** @param {Store} store */
function totalField(store) {
  return typedField(t.total, { value: store.sketch.total ?? "", blank: t.any, fault: t.countHelp }, (typed) => {
    const total = ["", t.any, "any"].includes(typed.toLowerCase()) ? undefined : typed;
    if (total && !parseCount(total)) return false;
    store.edit({ total });
    return true;
  });
}

/** @param {Store} store */
function valueFields(store) {
  const fields = store.sketch.pieces.map(({ name, value }, index) =>
    typedField(t.valueOfPiece(name), { value: String(value ?? ""), blank: "0", fault: t.valueHelp }, (typed) => {
      const { pieces } = store.sketch;
      if (!/^([-+]?\d+)?$/.test(typed) || Math.abs(Number(typed)) > MOST_VALUE) return false;
      store.edit({ pieces: pieces.with(index, { ...pieces[index], value: Number(typed) || undefined }) });
      return true;
    }),
  );
  return [html("p", { class: "note" }, t.valuesHelp), html("div", { class: "values" }, fields)];
}

/** @param {Store} store */
function groupFields(store) {
  if (!SLIDING_GRIDS.includes(store.sketch.grid)) return [];
  const fields = store.sketch.pieces.map(({ name, group = "" }, index) => {
    const shares = Object.entries(typeof group === "object" ? group : {}).map((share) => share.join("="));
    const value = shares.join(", ") || String(group);
    return typedField(t.groupOfPiece(name), { value, blank: t.noGroup, fault: t.groupHelp }, (typed) => {
      const [{ pieces }, text] = [store.sketch, typed.replaceAll(" ", "")];
      if (!/^(\d{0,9}|\d{1,9}=\d{1,9}(,\d{1,9}=\d{1,9})*)$/.test(text)) return false;
      const pairs = text.split(",").map((share) => share.split("=").map(Number));
      const group = text.includes("=") ? Object.fromEntries(pairs) : Number(text) || undefined;
      store.edit({ pieces: pieces.with(index, { ...pieces[index], group }) });
      return true;
    });
  });
  return [html("p", { class: "note" }, t.groupsHelp), html("div", { class: "values" }, fields)];
}
