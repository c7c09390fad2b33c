// The words for taking solids apart and for printing pieces, in Simplified Chinese.

/** @type {typeof import("./en-burrs.js").burrs} */
export const burrs = {
  comeApart: (count, assemblies) =>
    count ? `${assemblies} 种拼法中有 ${count} 种能拆开` : `共 ${assemblies} 种拼法，都拆不开`,
  comeApartSoFar: (count, assemblies) => `已试过 ${assemblies} 种拼法，其中 ${count} 种能拆开`,
  searchStopped: (reason) => `可能还有更多：${reason}。`,
  onlyTheFirst: (count) => `页面只保留最先找到的 ${count} 个解，命令行可以列出全部。`,
  burrLevel: (level) => `级数 ${level}`,
  levelHelp: "依次取出各批拼块所需的步数",
  saveSteps: "保存步骤图",
  saveSolutions: "保存给 BurrTools",
  playMoves: "播放拆解",
  putTogether: "倒放（拼装）",
  movesMade: "已走步数",
  assembled: (moves) => `已拼好。全部拆开需要 ${moves} 步`,
  moveOf: (nth, all, move) => `第 ${nth} 步，共 ${all} 步：${move}`,
  designing: "正在尝试对拼块做小的改动，约需十秒。",
  noDesign: "没有找到合适的设计",
  undoTheDesign: "现在显示的是新的拼块。撤销可以找回原来的。",
  groupOfPiece: (name) => `${name} 的分组`,
  groupsHelp: "拆解时，组号相同的拼块可以留在一起。",
  groupHelp: "请填写整数，或各组及其块数，例如 1=2, 2=1。",
  noGroup: "无",

  printPieces: "3D 打印",
  printingHelp: "长度单位为毫米。间隙是相邻拼块之间的距离。",
  printing: { size: "格子边长", clearance: "间隙", bevel: "倒角", thickness: "厚度", tray: "附带托盘" },
  automatic: "自动",
};
