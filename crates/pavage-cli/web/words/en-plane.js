// The words of the room where a shape tiles the plane, in English.

/** @typedef {(first: number, second: number) => string} OfTwo */

export const plane = {
  invitation: "Draw a shape. Its copies may be turned and mirrored.",
  tile: "Tile the plane",
  clear: "Clear",
  thisShape: "this shape",
  picture: "Copies of the shape on the plane",
  examples: { orbits: "Four orbits", coronas: "Three coronas", hat: "The hat" },
  tiles: "It tiles the plane",
  /** @type {(orbits: number) => string} */
  isohedral: (orbits) =>
    orbits === 1
      ? "Its isohedral number is 1: a symmetry of this tiling takes any tile to any other."
      : `Its isohedral number is ${orbits}: no tiling has fewer orbits of tiles. Each orbit has a colour.`,
  doesNotTile: "It does not tile the plane",
  hasHole: "It has a hole, which no copy can fill.",
  /** @type {OfTwo} */
  heesch: (hc, hh) =>
    `Its Heesch numbers are Hc = ${hc} and Hh = ${hh}: the most rings of copies that can surround it with no hole, ` +
    "and with holes in the last. Each ring, or corona, has a colour.",
  undecided: "Undecided",
  /** @type {OfTwo} */
  searched: (coronas, orbits) =>
    `The search stopped at corona ${coronas}, and any isohedral number is above ${orbits}. Each corona has a colour.`,
};
