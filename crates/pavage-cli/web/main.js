// Starts the page, and shows the room that the address names. Every move between rooms goes through the address.

import { classroom } from "./classroom/classroom.js";
import { planeRoom } from "./plane/plane.js";
import { Game, todaysLevel } from "./play/game.js";
import { playRoom } from "./play/play.js";
import { loadGrids } from "./puzzle/grids.js";
import { fromLink, levelLink } from "./puzzle/link.js";
import { pushAddress, readAddress } from "./shell/address.js";
import { html } from "./shell/dom.js";
import { header } from "./shell/header.js";
import { errorBox } from "./shell/job.js";
import { applySettings } from "./shell/settings.js";
import { Bench } from "./workbench/bench.js";
import { workbench } from "./workbench/workbench.js";

/** @import { Level } from "./puzzle/link.js" */
/** @import { Sketch } from "./puzzle/sketch.js" */
/** @import { RoomName } from "./shell/header.js" */
/** @typedef {{element: HTMLElement, leave: () => void}} Room */

/** @type {Bench} */
let bench;
/** @type {Game | undefined} The last one played. */
let game;
/** @type {Room | undefined} */
let room;
let visits = 0;

function show() {
  applySettings();
  room?.leave();
  const lesson = readAddress("lesson");
  const played = game?.link === readAddress("puzzle") ? game : undefined;
  const shape = readAddress("plane");
  if (lesson !== null) room = classroom(lesson);
  else if (shape !== null) room = planeRoom(shape);
  else room = played ? playRoom(played, { play, edit }) : workbench(bench, play);
  const name = lesson !== null ? "classroom" : shape !== null ? "plane" : played ? "play" : "workbench";
  document.body.replaceChildren(header(name, { enter, refresh }), room.element);
}

/** Shows the page anew, with the focus where it was. */
function refresh() {
  const focused = document.activeElement?.id;
  show();
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** @param {RoomName} name */
async function enter(name) {
  await bench.written;
  if (name === "classroom") pushAddress({ lesson: "" }, ["puzzle"]);
  else if (name === "plane") pushAddress({ plane: "" }, ["puzzle"]);
  else if (name === "workbench") pushAddress({ puzzle: bench.link }, []);
  else if (game) pushAddress({ puzzle: game.link }, []);
  else return todaysLevel().then(play, fail);
  return refresh();
}

/** @param {Level} level */
async function play(level) {
  await bench.written;
  const link = await levelLink(level);
  if (link !== game?.link) game = await Game.start(level, link);
  pushAddress({ puzzle: link }, []);
  refresh();
  scrollTo(0, 0);
}

/** @param {Sketch} sketch */
async function edit(sketch) {
  bench.open(sketch);
  await bench.written;
  refresh();
}

/** Takes in the puzzle that the address holds, after a load, Back or Forward. */
async function follow() {
  const [visit, link] = [++visits, readAddress("puzzle")];
  const needsNoPuzzle = readAddress("lesson") !== null || readAddress("plane") !== null;
  const isKnown = link === bench.link || link === game?.link || (link === null && needsNoPuzzle);
  bench.stopWriting();
  bench.linkError = undefined;
  try {
    const content = link && !isKnown ? await fromLink(link) : undefined;
    if (visit !== visits) return;
    if (link && content && "level" in content) game = await Game.start(content.level, link, history.state);
    else if (!isKnown) await bench.load(link, content && "sketch" in content ? content.sketch : undefined);
  } catch (error) {
    [bench.linkError, bench.isFresh] = [error, false];
  }
  if (visit === visits) show();
}

/** @param {unknown} error */
function fail(error) {
  document.querySelector("body > :is(.failure, .loading)")?.remove();
  document.body.prepend(html("div", { class: "failure" }, errorBox(error)));
}

applySettings();
try {
  await loadGrids();
  bench = new Bench();
  await bench.spellOut();
  addEventListener("hashchange", follow);
  await follow();
} catch (error) {
  fail(error);
}
