// Every word of the page in English. `zh.js` has the same shape, which the type checker holds it to.

import { burrs } from "./en-burrs.js";
import { classroom } from "./en-classroom.js";
import { plane } from "./en-plane.js";
import { rules } from "./en-rules.js";

/** @typedef {(amount: number) => string} OfNumber */
/** @typedef {(name: string) => string} OfName */

/**
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export const en = {
  language: "en",
  otherLanguage: "中文",
  theme: "Light or dark",
  rooms: { workbench: "Workbench", play: "Play", plane: "Plane", classroom: "Classroom" },
  close: "Close",
  copy: "Copy",
  copied: "Copied",
  working: "Working",
  cancel: "Cancel",
  cancelled: "Cancelled. The answer is unknown.",
  unknown: "Unknown",
  /** @type {OfNumber} */
  seconds: (count) => `${count} s`,
  serverGone: "The server does not answer.",
  serverGoneHelp: "Start it again with pavage serve. Your drawing is kept.",
  solverMissing: "The solver could not be loaded.",
  solverMissingHelp: "Check the connection, and that the browser allows WebAssembly. Your drawing is kept.",
  solverFull: "The browser has no more memory for this, so the answer is unknown.",
  solverFault: (/** @type {string} */ cause) => `The solver stopped on a fault, so the answer is unknown: ${cause}`,
  solverHelp: "Try a smaller input, or use the command line for this one.",
  pngTooLarge: "This picture is too large for the browser to make a PNG of. Save it as SVG.",
  linkTooNew: "This link was made by a newer Pavage. Install that to open it.",
  linkDamaged: "The puzzle in this link is damaged. It may have been cut short when it was copied.",

  title: "Title",
  untitled: "Untitled puzzle",
  examples: "Examples",
  /** @type {Record<string, string>} By the title that the file has. */
  exampleTitles: {},
  open: "Open",
  save: "Save",
  /** @type {OfName} */
  saveAs: (format) => `Save as ${format}`,
  command: "Command",
  commandTitle: "The same on the command line",
  fileTooLarge: "The page opens files of up to 3 MB. The command line takes larger ones.",
  /** @type {OfName} */
  readAs: (grid) => `Read as: ${grid}`,
  whichProblem: "Problem, by number or name",
  encoding: "Encoding",
  openAgain: "Open again",
  dlxHasNoBoard: "A DLX file lists items and options. It has no board to draw, but it can be solved and counted.",
  noSolution: "There is no solution.",
  /** @type {OfName} */
  solutionCount: (digits) => `Solutions: ${digits}`,

  board: "Board",
  grid: "Grid",
  /** @type {Record<string, string>} */
  grids: {
    square: "Square",
    hex: "Hex",
    triangle: "Triangle",
    cube: "Cube",
    sphere: "Sphere",
    prism: "Prism",
    rhombic: "Rhombic",
    "tetra-octa": "Tetra-octa",
    kite: "Kite",
  },
  /** @type {OfName} */
  draftKept: (grid) => `Your work on the ${grid} grid is kept. Switch back to go on with it.`,
  layers: "Layers",
  rows: "Rows",
  columns: "Columns",
  fill: "Fill",
  clear: "Clear",
  wholeNumber: "Give a whole number from 1.",
  /** @type {OfNumber} */
  wholeNumberTo: (most) => `Give a whole number from 1 to ${most}.`,
  /** @type {OfName} */
  fixField: (label) => `“${label}” cannot be read. Correct it first.`,
  dateUnits: { month: "Month", day: "Day", weekday: "Weekday" },
  today: "Today",
  boardTooLarge: "The page holds 250,000 places, and 1,000 along a side.",
  turn: "Turning rule",
  turns: { flip: "Flip", rotate: "Rotate", fixed: "Fixed" },
  turnRules: { flip: "Pieces rotate and flip", rotate: "Pieces rotate, no flips", fixed: "Pieces do not turn" },
  boardArea: "Board",
  piecesArea: "Pieces",
  anyArea: "any",
  /** @type {Record<"fits" | "short" | "over" | "indivisible", OfNumber>} */
  balance: {
    fits: () => "Areas fit",
    short: (by) => `${counted(by, "cell")} short`,
    over: (by) => `${counted(by, "cell")} too many`,
    indivisible: () => "Areas cannot match",
  },
  tool: "Tool",
  tools: { paint: "Paint", erase: "Erase", optional: "Optional", place: "Place", color: "Colour", label: "Label" },
  advice: {
    paint: "Drag from an empty place to add cells, or from a cell to remove them.",
    erase: "Drag to remove cells.",
    optional: "Drag over the cells that may stay uncovered.",
    place: "Pick a piece and click to lay it. Click a laid piece to lift it.",
    color: "Drag to colour cells, or from a cell of this colour to clear them.",
    label: "Click a cell to name it.",
  },
  touchAdvice: {
    paint: "Tap to add or remove a cell. Hold, then drag, for many.",
    erase: "Tap to remove a cell. Hold, then drag, for many.",
    optional: "Tap the cells that may stay uncovered. Hold, then drag, for many.",
    place: "Tap to lay the piece, or to lift one.",
    color: "Tap to colour a cell, and again to clear it.",
    label: "Tap a cell to name it.",
  },
  /** @type {OfName} */
  colorNamed: (color) => `Colour ${color}`,
  colorRule: "Colour rule",
  colorRuleHelp:
    "A colour of a piece (a row) may lie on the ticked colours of the board (the columns). A cell with no colour goes with any.",
  noColorsYet:
    "A coloured cell of a piece lies only on the same colour, or on none. Colour the board and a piece to choose other pairs here.",
  /** @type {(piece: string, board: string) => string} */
  colorOn: (piece, board) => `${piece} may lie on ${board}`,
  /** @type {OfName} */
  labelOf: (cell) => `Name of cell ${cell}`,
  /** @type {OfName} */
  labelTaken: (label) => `Another cell is called ${label}.`,
  removeLabel: "Remove",
  moves: { rotate: "Rotate (R)", tilt: "Tilt (T)", twist: "Twist (W)", mirror: "Flip (F)" },
  /** @type {OfName} */
  inHand: (name) => `${name} is in hand. Take the next piece (N)`,
  undo: "Undo",
  redo: "Redo",
  clearPlaced: "Lift all",
  /** @type {OfName} */
  doesNotFit: (name) => `${name} does not fit there.`,
  /** @type {OfName} */
  noneLeft: (name) => `No copy of ${name} is left.`,
  nothingInHand: "Pick a piece first.",
  /** @type {OfName} */
  isAClue: (name) => `${name} is a clue, and stays where it is.`,
  easelKeys: "The arrow keys move, Page Up and Page Down change the layer, and Space or Enter uses the tool.",
  cellStates: { none: "no cell", bare: "cell", optional: "optional cell", covered: "covered" },
  solidView: "3D view",
  solidKeys: "The arrow keys turn it, and with Shift move it. Plus and minus zoom, and 0 resets it.",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  resetView: "Reset the view",
  enlarge: "Fill the window",
  show: "Show",
  showings: { all: "All", alone: "One piece", pieces: "By piece", layers: "By layer" },
  piecesOnShow: "Pieces on show",
  clickToHide: "Pick a piece to hide it.",
  showAll: "Show all",
  previousStep: "Previous step",
  nextStep: "Next step",
  /** @type {(nth: number, all: number, name: string) => string} */
  pieceOf: (nth, all, name) => `Piece ${nth} of ${all}: ${name}`,
  /** @type {(nth: number, all: number) => string} */
  layerOf: (nth, all) => `Layer ${nth} of ${all}`,
  pullApart: "Pull apart",

  pieces: "Pieces",
  noPieces: "There are no pieces yet. Pick some from the catalogue, or draw one.",
  catalogue: "Catalogue",
  drawPiece: "Draw",
  drawPieceTitle: "Draw a piece",
  pieceShape: "Shape of the piece",
  pieceTool: "Tool for the piece",
  /** @type {OfName} */
  editPiece: (name) => `Edit ${name}`,
  name: "Name",
  needsName: "Give the piece a name.",
  /** @type {OfName} */
  nameTaken: (name) => `Another piece is called ${name}.`,
  /** @type {OfNumber} */
  newPiece: (nth) => `piece ${nth}`,
  add: "Add",
  /** @type {OfNumber} */
  addAll: (count) => `Add all ${count}`,
  byName: "Any piece or set, by name",
  howMany: "How many",
  anyNumber: "Any number of each",
  onceEach: "One of each",
  any: "any",
  /** @type {OfName} */
  countOf: (name) => `Count of ${name}`,
  countHelp: "Write 3, 1..4, 2.. or any.",
  /** @type {OfName} */
  split: (name) => `Give each of the ${name} its own count`,
  /** @type {OfName} */
  remove: (name) => `Remove ${name}`,
  /** @type {OfNumber} */
  andMore: (count) => `and ${count} more`,

  ask: "Ask",
  askSomething: "Draw a board, pick its pieces, and ask.",
  questions: {
    solve: "Solve",
    takeApart: "Take apart",
    design: "Harder design",
    hint: "Hint",
    count: "Count",
    countBy: "Count by piece",
    estimate: "How long?",
    explain: "Why not?",
    best: "Best tiling",
    pack: "Best packing",
    sample: "Random tiling",
    series: "Strip formula",
    sequence: "Sequence",
    smallest: "Smallest board",
    levels: "Level set",
    challenge: "Challenge",
    play: "Play this",
  },
  questionHelp: {
    solve: "Find a tiling that keeps the pieces you have laid",
    takeApart: "Find the assemblies that come apart by sliding, and play their moves",
    design: "Change the pieces a little, for one solution of a higher level",
    hint: "Lay one more piece of a solution",
    count: "Count the tilings, and those that differ by more than a symmetry",
    countBy: "Split the count by how many of a piece are used",
    estimate: "Estimate the time and memory of a count",
    explain: "Show why there is no tiling",
    best: "Find the tiling with the fewest or most pieces, or the least or greatest value",
    pack: "Cover as many cells as possible",
    sample: "Draw one tiling at random",
    series: "Count the tilings of strips of every length",
    sequence: "Count the tilings of each board of a family, such as n × n",
    smallest: "Find the smallest board of a family that these pieces tile",
    levels: "Make a set of challenges, with a sheet to print",
    challenge: "Play a position that has exactly one completion",
    play: "Play the puzzle as it stands, with the laid pieces as clues",
  },
  solved: "Solved",
  /** @type {OfNumber} */
  solution: (nth) => `Solution ${nth}`,
  /** @type {(nth: number, all: number) => string} */
  solutionOf: (nth, all) => `Solution ${nth} of ${all}`,
  previousSolution: "Previous solution",
  nextSolution: "Next solution",
  noTiling: "There is no tiling",
  noCompletion: "This position cannot be finished",
  thereIsATiling: "There is a tiling: here is one",
  showWhy: "Show why",
  finished: "The puzzle is finished",
  canBeFinished: "It can be finished",
  /** @type {(name: string, left: number) => string} */
  hinted: (name, left) => `${name} is laid for you${left ? `, with ${counted(left, "piece")} to go` : ""}.`,
  timeOnOneCore: "Time on one core",
  memory: "Memory",
  isAGuess: "This is a guess from the first moments of the count.",
  allTilings: "All tilings",
  upToRotation: "Up to rotation",
  upToReflection: "Up to rotation and reflection",
  /** @type {OfNumber} */
  digits: (count) => `${count} digits`,
  dark: "dark",
  light: "light",
  /** @type {OfNumber} */
  covered: (cells) => `${counted(cells, "cell")} covered`,
  optimal: "No packing covers more.",
  /** @type {OfNumber} */
  notProvedOptimal: (bound) => `This is the best found in the time. No packing covers more than ${bound}.`,
  sampled: "A random tiling",
  sampledHelp: "Every tiling was exactly as likely as this one.",
  /** @type {OfNumber} */
  seed: (seed) => `Seed ${seed}`,
  oneCompletion: "Exactly one completion is left",
  /** @type {(placed: number, all: number) => string} */
  challengeHelp: (placed, all) => `Pieces laid: ${placed} of ${all}.`,
  /** @type {OfName} */
  difficulty: (grade) => `Difficulty: ${grade}`,
  levelCount: "Number of levels",
  makeLevels: "Make a set of levels",
  /** @type {(nth: number, all: number) => string} */
  levelOf: (nth, all) => `Level ${nth} of ${all}`,
  previousLevel: "Previous level",
  nextLevel: "Next level",
  playLevel: "Play this level",
  saveSheet: "Save a sheet to print",
  stripWidth: "Width of the strip",
  /** @type {OfName} */
  stripMeaning: (sides) => `a(n) counts the tilings of a ${sides} × n strip, with any number of each piece.`,
  firstTerms: "From n = 0",
  /** @type {(order: number, from: number) => string} */
  recurrence: (order, from) => `Recurrence of order ${order}, proved for n ≥ ${from}`,
  generatingFunction: "Generating function",
  noFormula: "No formula was proved:",

  tray: "Pieces to lay",
  howToPlay: "Drag the pieces onto the board. A click takes one in hand, and R turns it.",
  howToPlayByTouch: "Drag the pieces onto the board. Tap one to take it, and again to turn it.",
  cluesAreLocked: " Dotted pieces are clues.",
  restart: "Start again",
  /** @type {OfName} */
  hintLaid: (name) => `You are on the right track. ${name} is laid for you.`,
  /** @type {(names: string[]) => string} */
  hintLifted: (names) => `That could not be finished. Back in the tray: ${names.join(", ")}.`,
  breaksARule: "The board is full, but not as the rules allow.",
  won: "You solved it!",
  /** @type {OfNumber} */
  hintsUsed: (count) => (count ? `With ${counted(count, "hint")}.` : "With no hints."),
  playAnother: "Play another",
  another: "Another",
  grades: { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" },
  nextDifficulty: "Difficulty of the next level",
  noOtherLevel: "No other level of this puzzle was found.",
  otherPuzzles: "Puzzles",
  share: "Share",
  shareHelp: "This address opens the level from its start, without your moves.",
  toWorkbench: "Edit",

  plane,
  ...rules,
  ...burrs,
  ...classroom,
};
