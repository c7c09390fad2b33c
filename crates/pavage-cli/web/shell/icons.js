// Line icons on a grid of 20.

import { svg } from "./dom.js";

const PATHS = {
  paint: "M3 17l1-4 9.5-9.5 3 3L7 16zM11.5 5.5l3 3",
  erase: "M8 17l-5-5 8-8 6 6-7 7zM6.5 8.5l6 6M8 17h9",
  optional: "M3 6V3h3M14 3h3v3M17 14v3h-3M6 17H3v-3M8 8a2 2 0 1 1 3 1.7c-.7.4-1 .8-1 1.5M10 13.5v.1",
  place: "M3 3h7v7h7v7H3z",
  undo: "M7 4L3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H9",
  redo: "M13 4l4 4-4 4M17 8H8a4.5 4.5 0 0 0 0 9h3",
  rotate: "M16 3v4h-4M16 7a6.5 6.5 0 1 0 .5 4",
  tilt: "M10 3c-2 0-3.5 3-3.5 7s1.5 7 3.5 7 3.5-3 3.5-7M11 12l2.5-2.5L16 12",
  mirror: "M10 2v16M7 6v8H2zM13 6v8h5z",
  gallery: "M3 3h5.5v5.5H3zM11.5 3H17v5.5h-5.5zM3 11.5h5.5V17H3zM11.5 11.5H17V17h-5.5z",
  open: "M2.5 16V4h5l2 2.5h8V16z",
  save: "M10 3v10M6 9l4 4 4-4M3 17h14",
  print: "M10 2.5l6.5 3.7v7.6L10 17.5l-6.5-3.7V6.2zM3.5 6.2L10 10l6.5-3.8M10 10v7.5",
  link: "M8.5 11.5l3-3M9 6l1.5-1.5a3.5 3.5 0 0 1 5 5L14 11M11 14l-1.5 1.5a3.5 3.5 0 0 1-5-5L6 9",
  command: "M3 5l5 5-5 5M10 15h7",
  add: "M10 4v12M4 10h12",
  share: "M10 12V2.5M6.5 6L10 2.5 13.5 6M6 9H4v8h12V9h-2",
  minus: "M4 10h12",
  fit: "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4",
  reset: "M4 3v4h4M4 7a6.5 6.5 0 1 1-.5 4",
  color: "M10 2.5C7 6.5 5 9 5 12a5 5 0 0 0 10 0c0-3-2-5.5-5-9.5z",
  label: "M4 16L10 3l6 13M6.2 11.5h7.6",
  twist: "M4 4l12 12M5 10a5 5 0 0 0 5 5M15 10a5 5 0 0 0-5-5M3 12l2-2 2 2M17 8l-2 2-2-2",
  hint: "M8 17h4M7.5 14c0-2-2.5-3-2.5-6a5 5 0 0 1 10 0c0 3-2.5 4-2.5 6z",
  close: "M5 5l10 10M15 5L5 15",
  split: "M10 17v-6L4 4M10 11l6-7M4 8V4h4M16 8V4h-4",
  previous: "M12.5 4l-6 6 6 6",
  next: "M7.5 4l6 6-6 6",
  first: "M5 4v12M15 4l-6 6 6 6",
  last: "M15 4v12M5 4l6 6-6 6",
  play: "M6 3.5v13l10.5-6.5z",
  rewind: "M14 3.5v13L3.5 10z",
  pause: "M7 4v12M13 4v12",
  theme: "M17 11.5A7.2 7.2 0 1 1 8.5 3a5.8 5.8 0 0 0 8.5 8.5z",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 20 20", "aria-hidden": true }, svg("path", { d: PATHS[name] }));
}
