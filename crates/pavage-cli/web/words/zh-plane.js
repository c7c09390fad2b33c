// The words of the room where a shape tiles the plane, in Chinese.

/** @type {typeof import("./en-plane.js").plane} */
export const plane = {
  invitation: "画一个形状。它的副本可以旋转和翻转。",
  tile: "铺满平面",
  clear: "清空",
  thisShape: "这个形状",
  picture: "这个形状的副本在平面上的排列",
  examples: { orbits: "四个轨道", coronas: "三层包围", hat: "帽子" },
  tiles: "它能铺满平面",
  isohedral: (orbits) =>
    orbits === 1
      ? "它的等面数是 1：这种铺法的对称变换能把任意一块变到任意另一块。"
      : `它的等面数是 ${orbits}：任何铺法的轨道都不会更少。每个轨道一种颜色。`,
  doesNotTile: "它不能铺满平面",
  hasHole: "它有一个洞，任何副本都填不进去。",
  heesch: (hc, hh) =>
    `它的 Heesch 数是 Hc = ${hc}、Hh = ${hh}，即不留洞时和最外层可以留洞时，副本最多能包围它的层数。每层一种颜色。`,
  undecided: "尚无定论",
  searched: (coronas, orbits) => `搜索停在第 ${coronas} 层；如果它有等面数，一定大于 ${orbits}。每层一种颜色。`,
};
