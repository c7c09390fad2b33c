// A scene as it is worked on: the easel, and beside it for a solid the 3D view with its controls.

import { iconButton } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { t } from "../shell/settings.js";
import { Assembly } from "./assembly.js";
import { MovePlayer } from "./move-player.js";
import { SolidView } from "./solid-view.js";

/** @import { Easel } from "./easel.js" */
/** @import { Scene } from "./scene.js" */

export class Views {
  #easel;
  #assembly = new Assembly(() => this.#paint());
  #solid;
  #player;
  /** @type {HTMLButtonElement} */
  #enlarger = iconButton("fit", t.enlarge, () => this.#enlarge(this.#enlarger.ariaPressed !== "true"), {
    "aria-pressed": false,
  });
  /** @type {Scene | undefined} */
  #scene;
  #isMoving = false;
  /** @type {HTMLElement} Those of the assembly, or of the player. */
  #controls = this.#assembly.element;

  /**
   * @param {Easel} easel
   * @param {{canBuild: boolean}} options Whether pieces can be hidden, stepped through and pulled apart.
   */
  constructor(easel, { canBuild }) {
    this.#easel = easel;
    this.#solid = new SolidView((tile) => canBuild && (this.#isMoving ? this.#player : this.#assembly).pick(tile));
    this.#player = new MovePlayer(this.#solid);
    if (canBuild) this.#solid.buttons.append(this.#enlarger);
    /** @param {KeyboardEvent} event */
    const onkeydown = ({ key }) => key === "Escape" && this.#enlarge(false);
    this.element = html(
      "div",
      { class: "views", onkeydown },
      html("div", { class: "pictures" }, easel.element, this.#solid.element),
      canBuild && this.#controls,
    );
  }

  /**
   * @param {Scene} scene
   * @param {import("../puzzle/moves.js").Disassembly} [solution] The moves that take its tiling apart.
   */
  show(scene, solution) {
    const { isSolid } = scene.lattice;
    [this.#scene, this.#isMoving] = [scene, solution !== undefined];
    const controls = (solution ? this.#player : this.#assembly).element;
    if (controls !== this.#controls) this.#controls.replaceWith(controls);
    this.#controls = controls;
    this.#player.follow(scene, solution);
    this.element.classList.toggle("of-solid", isSolid);
    this.#solid.element.hidden = this.#assembly.element.hidden = !isSolid;
    if (isSolid) this.#assembly.follow(scene);
    else this.#enlarge(false);
    this.#paint();
  }

  /** @param {boolean} isLarge Whether the views fill the window. */
  #enlarge(isLarge) {
    this.#enlarger.ariaPressed = String(isLarge);
    this.element.classList.toggle("large", isLarge);
  }

  #paint() {
    if (!this.#scene) return;
    if (!this.#scene.lattice.isSolid || this.#isMoving) return this.#easel.show(this.#scene);
    const { flat, solid, whole } = this.#assembly.views(this.#scene);
    this.#easel.show(flat);
    this.#solid.show(solid, whole, this.#assembly.spread);
  }
}
