// Messages in Simplified Chinese, by their English templates. `tests/web/messages.js` holds them to the Rust sources.

import { beam } from "./zh-beam.js";
import { burrs } from "./zh-burrs.js";
import { classics } from "./zh-classics.js";
import { dense } from "./zh-dense.js";
import { engines } from "./zh-engines.js";
import { families } from "./zh-families.js";
import { files } from "./zh-files.js";
import { limits } from "./zh-limits.js";
import { pictures } from "./zh-pictures.js";
import { plane } from "./zh-plane.js";
import { proofs } from "./zh-proofs.js";
import { puzzles } from "./zh-puzzles.js";
import { rules } from "./zh-rules.js";
import { saving } from "./zh-saving.js";
import { skyline } from "./zh-skyline.js";

/** @import { Language } from "../messages.js" */

/** @type {Record<string, string | undefined>} Each with its measure word. */
export const nouns = {
  answer: "个答案",
  case: "组数据",
  cell: "个格子",
  choice: "种取法",
  column: "列",
  "dark cell": "个深色格",
  "different level": "个不同的关卡",
  fault: "处错误",
  field: "个字段",
  level: "个关卡",
  "light cell": "个浅色格",
  "more board": "个其他棋盘",
  number: "个数",
  option: "个选项",
  part: "个部件",
  piece: "块拼块",
  placement: "种摆法",
  point: "个点",
  "possible partner": "个可以相配的格子",
  queen: "个皇后",
  row: "行",
  shape: "个形状",
  solution: "个解",
  "uncovered cell": "个留空的格子",
  way: "种铺法",
};

const NEEDS_SPACE = /^(\p{Script=Han}[!-~]|[!-~]\p{Script=Han})$/u;

/**
 * A space goes where Chinese meets digits or Latin letters, which a template cannot foresee.
 * @param {string[]} parts
 */
function joined(parts) {
  return parts.reduce(
    (text, part) => text + (NEEDS_SPACE.test(text.slice(-1) + part.slice(0, 1)) ? " " : "") + part,
    "",
  );
}

/** @type {Language} */
export const chinese = {
  templates: {
    ...beam,
    ...burrs,
    ...classics,
    ...dense,
    ...engines,
    ...families,
    ...files,
    ...limits,
    ...pictures,
    ...plane,
    ...proofs,
    ...puzzles,
    ...rules,
    ...saving,
    ...skyline,
  },
  semicolon: "；",
  joined,
  counted: (count, noun) => `${count} ${nouns[noun] ?? noun}`,
  list(items, joint) {
    if (joint === "sentence") return items.join("");
    if (joint === "comma" || items.length < 2) return items.join("、");
    return joined([items.slice(0, -1).join("、"), joint === "and" ? "和" : "或", items[items.length - 1]]);
  },
  control: (label, value) => (value ? `“${label}：${value}”` : `“${label}”`),
};
