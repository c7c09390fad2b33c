// The view of a solid that turns, zooms and pans under a mouse, fingers or keys.

import { distance, mean, moved } from "../puzzle/lattice.js";
import { iconButton } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { isSecondPress } from "../shell/double-click.js";
import { t } from "../shell/settings.js";
import { Raster, USUAL_ANGLES, projection } from "./raster.js";
import { ballAround, ballAroundParts, partsOf, shapesOf } from "./solid.js";

/** @import { Position } from "../puzzle/lattice.js" */
/** @import { Pose } from "../puzzle/moves.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Part, Shape } from "./solid.js" */

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-15, 0], ArrowRight: [15, 0], ArrowUp: [0, -15], ArrowDown: [0, 15] };
/** @type {Record<string, number | undefined>} */
const ZOOM_KEYS = { "+": 1, "=": 1, "-": -1 };
const RADIANS_PER_PIXEL = 0.01;
const [ZOOM_STEP, LEAST_ZOOM, MOST_ZOOM] = [1.3, 0.5, 20];
const LARGEST_CELL = 110;
/** How much larger than a solid its view is while it is taken apart. */
const ROOM_TO_LEAVE = 1.45;
/** A press that moves fewer pixels is a click. */
const SLACK = 5;

export class SolidView {
  #canvas = html("canvas", {
    tabindex: 0,
    role: "application",
    "aria-label": t.solidView,
    "aria-description": t.solidKeys,
  });
  /** It has room for more. */
  buttons = html(
    "div",
    { class: "zoom", "data-repeats": true },
    iconButton("add", t.zoomIn, () => this.#zoom(ZOOM_STEP)),
    iconButton("minus", t.zoomOut, () => this.#zoom(1 / ZOOM_STEP)),
    iconButton("reset", t.resetView, () => this.#reset()),
  );
  element = html("div", { class: "easel solid" }, this.#canvas, this.buttons);
  #camera = { ...USUAL_ANGLES, zoom: 1, pan: [0, 0] };
  #spread = 0;
  /** @type {Pose | undefined} */
  #pose;
  /** @type {{shapes: Shape[], parts: Map<number, Part>, ball: {centre: Position, radius: number}} | undefined} */
  #model;
  /** @type {Raster | undefined} */
  #raster;
  #isDue = false;
  /** @type {Map<number, Position>} The pointers that are down. */
  #pointers = new Map();
  #travelled = 0;

  /** @param {(tile: number) => void} pick Hears of a click on a tile. */
  constructor(pick) {
    const canvas = this.#canvas;
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#travelled = this.#pointers.size > 0 || event.button !== 0 || isSecondPress() ? Infinity : 0;
      this.#pointers.set(event.pointerId, [event.clientX, event.clientY, 0]);
    });
    canvas.addEventListener("pointermove", (event) => this.#onMove(event));
    canvas.addEventListener("pointerup", ({ offsetX, offsetY }) => {
      const part = this.#travelled < SLACK ? this.#raster?.partAt([offsetX, offsetY]) : undefined;
      if (part !== undefined && part >= 0) pick(part);
    });
    canvas.addEventListener("lostpointercapture", ({ pointerId }) => this.#pointers.delete(pointerId));
    canvas.addEventListener("keydown", (event) => this.#onKey(event));
    /** @param {WheelEvent} event */
    const onWheel = (event) => {
      event.preventDefault();
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : 33 * event.deltaY;
      this.#zoom(ZOOM_STEP ** (-pixels / 100));
    };
    canvas.addEventListener("wheel", onWheel, { passive: false });
    new ResizeObserver(() => {
      this.#raster = undefined;
      this.#paintSoon();
    }).observe(canvas);
  }

  /**
   * @param {Scene} shown
   * @param {Scene} whole What the view has room for, so that it holds still while pieces come and go.
   * @param {number} spread From 0, which is together, to 1, at which no two parts touch.
   */
  show(shown, whole, spread) {
    const patches = [...whole.patches.values()];
    [this.#spread, this.#pose] = [spread, undefined];
    this.#model = patches.length
      ? {
          shapes: shapesOf(shown, spread > 0),
          parts: spread > 0 ? partsOf(whole) : new Map(),
          ball: ballAround(patches, whole.lattice),
        }
      : undefined;
    this.#paintSoon();
  }

  /**
   * Takes tiles that `pose` is to move.
   * @param {Scene} scene
   * @param {number} reach How far they go while they are to stay in view.
   */
  showLoose(scene, reach) {
    const { centre, radius } = ballAround([...scene.patches.values()], scene.lattice);
    const ball = { centre, radius: Math.max(ROOM_TO_LEAVE * radius, radius + reach / 2) };
    [this.#spread, this.#model] = [0, { shapes: shapesOf(scene, true), parts: new Map(), ball }];
  }

  /** @param {Pose} pose */
  pose(pose) {
    this.#pose = pose;
    this.#paintSoon();
  }

  /** @param {PointerEvent} event */
  #onMove({ pointerId, clientX, clientY, shiftKey, buttons }) {
    const before = [...this.#pointers.values()];
    if (!this.#pointers.has(pointerId)) return;
    this.#pointers.set(pointerId, [clientX, clientY, 0]);
    const after = [...this.#pointers.values()];
    const drag = moved(mean(after), mean(before), -1);
    this.#travelled += Math.hypot(...drag);
    if (after.length > 1) this.#zoom(distance(after[0], after[1]) / distance(before[0], before[1]) || 1);
    this.#drag(drag, after.length > 1 || shiftKey || buttons > 1);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const [drag, steps] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (drag) this.#drag(drag, event.shiftKey);
    else if (steps) this.#zoom(ZOOM_STEP ** steps);
    else if (event.key === "0") this.#reset();
    else return;
    event.preventDefault();
  }

  /**
   * @param {number[]} drag
   * @param {boolean} pans
   */
  #drag([across, down], pans) {
    const camera = this.#camera;
    if (pans) {
      camera.pan = [camera.pan[0] + across / camera.zoom, camera.pan[1] + down / camera.zoom];
    } else {
      camera.yaw -= across * RADIANS_PER_PIXEL;
      camera.pitch = Math.max(-Math.PI / 2, Math.min(Math.PI / 2, camera.pitch + down * RADIANS_PER_PIXEL));
    }
    this.#paintSoon();
  }

  /** @param {number} factor */
  #zoom(factor) {
    this.#camera.zoom = Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, this.#camera.zoom * factor));
    this.#paintSoon();
  }

  #reset() {
    this.#camera = { ...USUAL_ANGLES, zoom: 1, pan: [0, 0] };
    this.#paintSoon();
  }

  #paintSoon() {
    if (!this.#isDue) requestAnimationFrame(() => this.#paint());
    this.#isDue = true;
  }

  #paint() {
    this.#isDue = false;
    const { width, height } = this.#canvas.getBoundingClientRect();
    if (width === 0 || height === 0) return;
    const { shapes = [], parts = new Map(), ball = { centre: [0, 0, 0], radius: 1 } } = this.#model ?? {};
    /** @param {number} part */
    const shift = (part) =>
      this.#pose?.get(part) ?? moved([0, 0, 0], parts.get(part)?.shift ?? [0, 0, 0], this.#spread);
    const apart = parts.size > 0 ? ballAroundParts([...parts.values()]) : ball;
    const radius = ball.radius + Math.max(0, apart.radius - ball.radius) * this.#spread;
    const { zoom, pan } = this.#camera;
    const scale = zoom * Math.min((Math.min(width, height) / 2 - 2) / radius, LARGEST_CELL);
    const middle = projection(this.#camera)(moved(ball.centre, moved(apart.centre, ball.centre, -1), this.#spread));
    const origin = [width, height].map((side, axis) => side / 2 + zoom * pan[axis] - middle[axis] * scale);
    this.#raster ??= new Raster(this.#canvas, { width, height });
    const shown = shapes.filter(({ part }) => this.#pose?.has(part) ?? true);
    this.#raster.paint(shown, { ...this.#camera, origin, scale, shift });
  }
}
