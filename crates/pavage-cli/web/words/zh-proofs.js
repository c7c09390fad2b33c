// The arguments of `explain` in Chinese, from the numbers in its JSON.

/** @import { Step } from "../classroom/player.js" */
/** @import { Sketch } from "../puzzle/sketch.js" */

/** @type {Record<string, string>} */
const SHADES = { dark: "深色", light: "浅色" };
const COLOURING = "如图把棋盘染成深浅两色。";
const MOST_LISTED = 4;

/** @param {[unknown, string] | null} colored */
function counting(colored) {
  return colored ? { opening: COLOURING, noun: `个${SHADES[colored[1]]}格` } : { opening: "", noun: "格" };
}

/**
 * @param {number} remainder
 * @param {number} modulus
 */
function residue(remainder, modulus) {
  if (modulus === 2) return remainder ? "是奇数" : "是偶数";
  return remainder ? `除以 ${modulus} 余 ${remainder}` : `是 ${modulus} 的倍数`;
}

/** @type {Record<string, ((argument: Step, proof: Step, hasOptional: boolean) => string) | undefined>} */
const ARGUMENTS = {
  too_few_cells: ({ colored, cells, covered }) => {
    const { opening, noun } = counting(colored);
    return `${opening}所有拼块最多覆盖 ${covered} ${noun}，但必须覆盖 ${cells} ${noun}。`;
  },
  too_many_cells: ({ colored, cells, covered }) => {
    const { opening, noun } = counting(colored);
    return `${opening}所有拼块至少覆盖 ${covered} ${noun}，但棋盘只有 ${cells} ${noun}。`;
  },
  indivisible: ({ cells, fixed, step }) =>
    fixed
      ? `数量固定的拼块覆盖 ${cells} 格中的 ${fixed} 格，剩下 ${cells - fixed} 格。其余拼块的面积都是 ${step} 的倍数，而剩下的格数不是。`
      : `每个拼块的面积都是 ${step} 的倍数，但棋盘有 ${cells} 格，不是 ${step} 的倍数。`,
  no_sum: ({ least, most, below, above }) =>
    `一种铺法要覆盖 ${least === most ? most : `${least} 到 ${most}`} 格。在各自的数量范围内，拼块的面积加不出这样的数，最接近的是 ${[below, above].filter((sum) => sum !== null).join(" 和 ")}。`,
  cases: ({ cases }) => {
    const words = cases.slice(0, MOST_LISTED).map((/** @type {Step} */ { counts, gaps, argument }) => {
      const pieces = counts.map((/** @type {[string, number]} */ [name, count]) => `${count} 块 ${name}`);
      const numbers = [...pieces, ...(gaps === null ? [] : [`${gaps} 个留空的格子（各算作一格的拼块）`])].join("、");
      return `取 ${numbers}：${inner(argument).replace(COLOURING, "有一种深浅两色的染法，")}`;
    });
    return `按面积，各拼块的数量只有 ${cases.length} 种取法。${words.join("")}${cases.length > MOST_LISTED ? "其余取法同样不行。" : ""}`;
  },
  deduction: ({ dropped, forced, part, then }) => {
    const laid = forced
      .slice(0, MOST_LISTED)
      .map((/** @type {Step} */ { piece, cells }) => `${cells[0]} 处的 ${piece}`);
    const premise = `${dropped ? `去掉 ${dropped} 种会让某个格子或拼块无处可放的摆法。` : ""}${forced.length ? `有 ${forced.length} 块别无选择，先放好：${laid.join("、")}${forced.length > MOST_LISTED ? " 等" : ""}。` : ""}`;
    if (part.length)
      return `${premise}格子 ${part[0]} 所在的 ${part.length} 格与其余部分之间没有拼块相连。把它单独当作棋盘，只用放得进去的拼块。${inner(then)}`;
    return `${premise}${then.kind === "no_room" ? `此后拼块 ${then.piece} 没有足够的位置。` : `此后没有拼块能盖住格子 ${then.cell}。`}`;
  },
  unreachable: ({ cell }) => `格子 ${cell} 必须被覆盖，但没有拼块能盖住它。`,
  no_room: ({ piece }) => `必须使用拼块 ${piece}，但棋盘上哪里都放不下它。`,
  region: ({ cell, cells, step }) =>
    `格子 ${cell} 所在的区域与其余部分隔开。每个拼块的面积都是 ${step} 的倍数，但这个区域有 ${cells} 格，不是 ${step} 的倍数。`,
  imbalance: ({ surplus, each, alike, board }, _proof, hasOptional) => {
    const [more, fewer] = surplus === "dark" ? [0, 1] : [1, 0];
    const names = [SHADES.dark, SHADES.light];
    const covers = alike
      ? `每个拼块都覆盖 ${each[0]} 个深色格和 ${each[1]} 个浅色格`
      : `拼块每覆盖 ${each[fewer]} 个${names[fewer]}格，最多覆盖 ${each[more]} 个${names[more]}格`;
    const proviso = hasOptional ? `（${names[more]}格只算必须覆盖的）` : "";
    return `${COLOURING}${covers}。棋盘有 ${board[0]} 个深色格和 ${board[1]} 个浅色格${proviso}，所以总有${names[more]}格剩下。`;
  },
  remainder: ({ modulus, each, pieces, covered, dark }) => {
    const premise =
      each === null
        ? `移动一个拼块，它覆盖的深色格数只会改变 ${modulus} 的倍数`
        : `每个拼块覆盖的深色格数都${residue(each, modulus)}`;
    const whole = pieces === null ? "全部拼块" : `铺满棋盘所需的 ${pieces} 块`;
    return `${COLOURING}${premise}，所以${whole}覆盖的深色格数${residue(covered, modulus)}。但棋盘有 ${dark} 个深色格。`;
  },
  bottleneck: ({ cells, partners }) =>
    `覆盖这 ${cells} 个深色格之一的拼块，必定同时覆盖一个浅色格。浅色格只有 ${partners} 个，所以总有深色格盖不住。`,
  weights: ({ total, modulus }, { pieces = {}, gap }) => {
    const carried = [...Object.entries(pieces), ...(gap ? [["每个留空的格子", gap]] : [])].map(
      ([name, weight]) => `${name} 记 ${weight}`,
    );
    const [extra, own, whole] = carried.length
      ? [`，另外${carried.join("，")}`, "连同它自己的数", "棋盘与拼块的总和"]
      : ["", "", "整个棋盘的总和"];
    const [rule, bound] =
      modulus === null ? ["不小于 0", carried.length ? "至多是" : "是"] : [`是 ${modulus} 的倍数`, "是"];
    return `如图给格子标上数${extra}。无论拼块放在哪里，它盖住的数${own}之和都${rule}，所以任何铺法的总和也是如此。但${whole}${bound} ${total}。`;
  },
  exhaustive: () => "搜索已试遍所有摆法，没有找到更简短的证明。",
};

/**
 * An argument within another, which has no weights.
 * @param {Step} argument
 * @returns {string}
 */
function inner(argument) {
  return ARGUMENTS[argument.kind]?.(argument, {}, false) ?? "";
}

/**
 * @param {Step} answer
 * @param {Sketch} sketch
 */
export function argument(answer, { placed, board }) {
  const words = ARGUMENTS[answer.argument.kind]?.(answer.argument, answer.proof, String(board.cells).includes("?"));
  return words ? `${placed.length ? "不计已放的拼块和它们的格子。" : ""}${words}` : answer.reason;
}

/** @param {{kind: string, turn?: string, piece?: string}} change */
export function remedy({ kind, turn, piece }) {
  const condition = {
    turn: turn === "flip" ? "拼块可以翻转" : "拼块可以旋转",
    unplace: "已放的拼块可以移动",
    ignore_colors: "不考虑颜色",
    any_gaps: "可留空的格子不限个数",
    spare: "拼块可以剩下",
    gaps: "格子可以留空",
    unlimited: `${piece ? ` ${piece} ` : "每种拼块都"}不限数量`,
  }[kind];
  return `如果${condition}，就有铺法。`;
}
