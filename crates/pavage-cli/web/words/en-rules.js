// The words for wraps, rules, values and the questions that go with them, in English.

/** @typedef {(name: string) => string} OfName */

export const rules = {
  wrap: "Joined edges",
  noWrap: "None",
  wraps: { cylinder: "Cylinder", tube: "Tube", torus: "Torus", mobius: "Möbius band", klein: "Klein bottle" },
  puzzleRules: "Rules",
  rulesAndValues: "Rules and values",
  addRule: "Add a rule",
  ruleNames: {
    tatami: "No four pieces meet",
    "fault-free": "No fault line",
    "fault-free=vertical": "No vertical fault line",
    "fault-free=horizontal": "No horizontal fault line",
    apart: "No shared sides",
    "no-touch": "No touching",
    maximal: "No room for more",
    buildable: "Can be built",
  },
  ruleHelp: {
    tatami: "As with tatami mats, at most three pieces meet at a point.",
    "fault-free": "Every straight line across the board cuts a piece.",
    "fault-free=vertical": "Every line between two columns cuts a piece.",
    "fault-free=horizontal": "Every line between two rows cuts a piece.",
    apart: "No two of these pieces share a side. Name pieces or sets, with commas between.",
    "no-touch": "No two of these pieces share even a corner. Name pieces or sets, with commas between.",
    maximal: "No further piece can be laid. Mark the cells that may stay uncovered with the Optional tool.",
    buildable: "The solid comes apart by sliding its pieces, so it can be put together too.",
  },
  /** @type {(rule: string, names: string[]) => string} */
  ruleAbout: (rule, names) => `${rule}: ${names.join(", ")}`,
  everyPiece: "Every piece",
  /** @type {OfName} */
  piecesOfRule: (rule) => `Pieces for “${rule}”`,
  total: "Pieces in all",
  /** @type {OfName} */
  inAll: (count) => `Pieces in all: ${count}`,
  value: "Value",
  /** @type {OfName} */
  valueOfPiece: (name) => `Value of ${name}`,
  valueHelp: "Write a whole number, at most 1,000,000,000 from 0.",
  valuesHelp: "Values matter only to “Best tiling”. A set gives its value to each of its pieces.",
  rulesNotMet: "The rules are not met yet.",

  countBy: "Count by",
  allPieces: "All pieces",
  tilings: "Tilings",
  sum: "All",
  aim: "Aim",
  aims: { minimize: "Least", maximize: "Most" },
  amount: "Of",
  countTheBest: "Count the best tilings too",
  findTheBest: "Find the best",
  /** @type {(what: string, amount: number) => string} */
  amountIs: (what, amount) => `${what}: ${amount}`,
  /** @type {(isMost: boolean) => string} */
  isTheBest: (isMost) => `No tiling has ${isMost ? "more" : "less"}.`,
  /** @type {(isMost: boolean, bound: number) => string} */
  isTheBestFound: (isMost, bound) =>
    `This is the best found in the time. No tiling has ${isMost ? "more" : "less"} than ${bound}.`,
  /** @type {OfName} */
  reachedBy: (digits) => `Tilings that reach it: ${digits}`,
  reachedByUnknown: "How many tilings reach it is unknown.",
  /** @type {(cost: number, options: number[]) => string} */
  costOf: (cost, options) => `Cost ${cost}, with the options ${options.join(", ")}.`,
  isCheapest: "No solution costs less.",
  /** @type {(bound: number) => string} */
  costsAtLeast: (bound) => `This is the best found in the time. No solution costs less than ${bound}.`,

  family: "Family of boards",
  familyHelp: "Such as nxn, 3x2n, mxn or aztec:n. These take the place of the drawn board.",
  firstN: "From n",
  lastN: "To n",
  noSplit: "Nothing",
  countTheTerms: "Count the terms",
  findTheSmallest: "Find the smallest",
  noMember: "None of them can be tiled",
  /** @type {OfName} */
  smallestIs: (board) => `The smallest is ${board}`,
  /** @type {(cells: number, pieces: number) => string} */
  smallestHas: (cells, pieces) => `Cells: ${cells}. Pieces: ${pieces}. Undo brings your own board back.`,
};
