// The controls that play the moves of a solution in the 3D view, forwards and backwards.

import { Motion } from "../puzzle/moves.js";
import { iconButton } from "../shell/controls.js";
import { html, refill } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { t } from "../shell/settings.js";
import { worded } from "../words/messages.js";
import { MOST_LISTED, tileChip } from "./assembly.js";

/** @import { Disassembly } from "../puzzle/moves.js" */
/** @import { Scene } from "./scene.js" */
/** @import { SolidView } from "./solid-view.js" */

const MILLISECONDS_PER_MOVE = 700;

export class MovePlayer {
  #view;
  /** @type {{scene: Scene, solution: Disassembly, motion: Motion} | undefined} */
  #shown;
  /** How many moves have been made, and how many it is on its way to. */
  #time = 0;
  #goal = 0;
  /** Whether the goal is an end that it plays to, and not a step. */
  #isPlaying = false;
  /** @type {number | undefined} When the last frame was, while it plays. */
  #lastFrame;
  /** @type {Set<number>} */
  #hidden = new Set();
  /** @type {HTMLInputElement} */
  #slider = html("input", {
    type: "range",
    min: 0,
    step: 0.05,
    "aria-label": t.movesMade,
    oninput: () => this.#jump(this.#slider.valueAsNumber),
    /** @param {KeyboardEvent} event */
    onkeydown: (event) => this.#onKey(event),
  });
  #backwards = iconButton("rewind", t.putTogether, () => this.#play(0));
  #forwards = iconButton("play", t.playMoves, () => this.#play(this.#last));
  #caption = html("p", { class: "move", role: "status" });
  #list = html("div", { class: "tiles", role: "group", "aria-label": t.piecesOnShow });
  element = html(
    "div",
    { class: "assembly moves" },
    html(
      "div",
      { class: "pager", "data-repeats": true },
      iconButton("first", t.firstStep, () => this.#jump(0)),
      iconButton("previous", t.stepBack, () => this.#step(-1)),
      this.#backwards,
      this.#forwards,
      iconButton("next", t.stepForward, () => this.#step(1)),
      iconButton("last", t.lastStep, () => this.#jump(this.#last)),
      this.#slider,
    ),
    this.#caption,
    this.#list,
  );

  /** @param {SolidView} view */
  constructor(view) {
    this.#view = view;
  }

  get #last() {
    return this.#shown?.solution.moves.length ?? 0;
  }

  /**
   * Another solution starts from its assembly.
   * @param {Scene} scene
   * @param {Disassembly} [solution] With none, it leaves the view alone.
   */
  follow(scene, solution) {
    if (solution !== this.#shown?.solution) [this.#time, this.#goal, this.#hidden] = [0, 0, new Set()];
    this.#shown = solution && { scene, solution, motion: new Motion(solution, scene.lattice) };
    if (!this.#shown) return;
    this.#slider.max = String(this.#last);
    this.#view.showLoose(scene, this.#shown.motion.reach);
    this.#listTiles();
    this.#render();
  }

  /**
   * Hides or shows a tile, to see what moves behind it.
   * @param {number} tile
   */
  pick(tile) {
    if (!this.#hidden.delete(tile)) this.#hidden.add(tile);
    this.#listTiles();
    this.#render();
  }

  /** @param {number} time */
  #jump(time) {
    this.#time = this.#goal = time;
    this.#render();
  }

  /**
   * A press during a step finishes that at once, and a press while it plays ends at the next move.
   * @param {1 | -1} way
   */
  #step(way) {
    const from = this.#isPlayingTo(this.#goal) ? this.#time : this.#goal;
    const goal = Math.max(0, Math.min(this.#last, way > 0 ? Math.floor(from) + 1 : Math.ceil(from) - 1));
    this.#time = from;
    this.#head(goal, false);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
    event.preventDefault();
    this.#step(event.key === "ArrowLeft" ? -1 : 1);
  }

  /**
   * Plays to one end, from the other if it is there already. A second press pauses.
   * @param {number} end
   */
  #play(end) {
    if (this.#isPlayingTo(end)) return this.#jump(this.#time);
    if (this.#time === end) this.#time = this.#last - end;
    return this.#head(end, true);
  }

  /** @param {number} end */
  #isPlayingTo(end) {
    return this.#isPlaying && this.#goal === end && this.#time !== end;
  }

  /**
   * @param {number} goal
   * @param {boolean} isPlaying
   */
  #head(goal, isPlaying) {
    [this.#goal, this.#isPlaying] = [goal, isPlaying];
    if (this.#lastFrame === undefined) this.#advance(performance.now());
  }

  /** @param {number} now */
  #advance(now) {
    const most = Math.max(0, now - (this.#lastFrame ?? now)) / MILLISECONDS_PER_MOVE;
    const left = this.#goal - this.#time;
    this.#time = Math.abs(left) <= most ? this.#goal : this.#time + Math.sign(left) * most;
    this.#lastFrame = this.#time !== this.#goal && this.element.isConnected ? now : undefined;
    if (this.#lastFrame !== undefined) requestAnimationFrame((later) => this.#advance(later));
    this.#render();
  }

  #listTiles() {
    if (!this.#shown) return;
    const { scene, solution } = this.#shown;
    const chips = solution.labels
      .slice(0, MOST_LISTED)
      .map((label, tile) => tileChip(scene, tile, { label, isShown: !this.#hidden.has(tile) }, () => this.pick(tile)));
    refill(this.#list, chips);
  }

  #render() {
    if (!this.#shown) return;
    const [{ solution, motion }, nth] = [this.#shown, Math.ceil(this.#time)];
    this.#view.pose(new Map([...motion.at(this.#time)].filter(([tile]) => !this.#hidden.has(tile))));
    this.#slider.value = String(this.#time);
    const caption = nth ? t.moveOf(nth, this.#last, worded(solution.moves[nth - 1].message)) : t.assembled(this.#last);
    if (this.#caption.textContent !== caption) this.#caption.textContent = this.#slider.ariaValueText = caption;
    showPause(this.#backwards, this.#isPlayingTo(0), "rewind", t.putTogether);
    showPause(this.#forwards, this.#isPlayingTo(this.#last), "play", t.playMoves);
  }
}

/**
 * @param {HTMLElement} button
 * @param {boolean} isPlaying
 * @param {"play" | "rewind"} name Its icon at rest.
 * @param {string} label
 */
function showPause(button, isPlaying, name, label) {
  const wanted = isPlaying ? t.pause : label;
  if (button.title === wanted) return;
  button.title = button.ariaLabel = wanted;
  refill(button, icon(isPlaying ? "pause" : name));
}
