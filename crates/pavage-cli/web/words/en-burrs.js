// The words for taking solids apart and for printing pieces, in English.

/** @typedef {(text: string) => string} OfText */
/** @typedef {(count: number, assemblies: number) => string} OfCounts */

export const burrs = {
  /** @type {OfCounts} */
  comeApart: (count, assemblies) =>
    assemblies === 1
      ? `The one assembly ${count ? "comes" : "does not come"} apart`
      : `${count || "None"} of ${assemblies} assemblies ${count > 1 ? "come" : "comes"} apart`,
  /** @type {OfCounts} */
  comeApartSoFar: (count, assemblies) => `Solutions so far: ${count}, in ${assemblies} assemblies`,
  /** @type {OfText} */
  searchStopped: (reason) => `There may be more: ${reason}.`,
  /** @type {(count: number) => string} */
  onlyTheFirst: (count) => `The page holds the first ${count} that were found. The command lists them all.`,
  /** @type {OfText} */
  burrLevel: (level) => `Level ${level}`,
  levelHelp: "The moves that take the first pieces out, then the next, and so on",
  saveSteps: "Save the steps",
  saveSolutions: "Save for BurrTools",
  playMoves: "Play the moves",
  putTogether: "Play them backwards",
  movesMade: "Moves made",
  /** @type {(moves: number) => string} */
  assembled: (moves) => `Assembled. Moves to take it apart: ${moves}`,
  /** @type {(nth: number, all: number, move: string) => string} */
  moveOf: (nth, all, move) => `Move ${nth} of ${all}: ${move}`,
  designing: "Trying small changes to the pieces, for ten seconds.",
  noDesign: "No design was found",
  undoTheDesign: "These are the new pieces. Undo brings your own back.",
  /** @type {OfText} */
  groupOfPiece: (name) => `Group of ${name}`,
  groupsHelp: "Pieces with the same group number may stay together when the puzzle is taken apart.",
  groupHelp: "Write a whole number, or groups with their copies, such as 1=2, 2=1.",
  noGroup: "None",

  printPieces: "Print in 3D",
  printingHelp: "Lengths are in millimetres. The clearance is the gap between neighbouring pieces.",
  printing: {
    size: "Size of a cell",
    clearance: "Clearance",
    bevel: "Bevel",
    thickness: "Thickness",
    tray: "With a tray",
  },
  automatic: "Automatic",
};
