/** The hints' panel. It has its own row under the table, so it can never cover a card. */

import { el, fill, find, icon } from "../lib/dom.js";
import { toast } from "../lib/toast.js";
import { hintFor } from "./hints.js";
import { Pointer } from "./pointer.js";
import { whereNext } from "./where-next.js";

/** @import { Hint } from "./hints.js" */
/** @import { Progress } from "./progress.js" */
/** @import { Scene } from "./scene.js" */

export class Coach {
  #words = el("div", { class: "coach-words", role: "status", tabindex: -1 });
  #next = el("button", { class: "button primary", onclick: () => this.#moveOn() }, "Next");
  #hide = el(
    "button",
    { class: "button quiet", "aria-label": "Hide the hints", onclick: () => this.#dismiss() },
    icon("xmark"),
  );
  #panel = el("section", { id: "coach", "aria-label": "Hints" }, this.#words, this.#hide, this.#next);
  #pointer = new Pointer();
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Hint | null} */
  #hint = null;
  #progress;

  /** @param {Progress} progress */
  constructor(progress) {
    this.#progress = progress;
    this.#panel.hidden = progress.hidden;
    find(".stage").append(this.#panel);
  }

  /** @param {Scene} scene */
  show(scene) {
    // Playing on past an explanation puts it away: it would only nag.
    if (this.#scene && scene.history.length > this.#scene.history.length) this.#putAway();
    this.#scene = scene;
    this.#draw();
  }

  /** The table is about to change. */
  stopPointing() {
    this.#pointer.aim();
  }

  /** @param {boolean} hidden */
  setHidden(hidden) {
    this.#progress.update({ hidden });
    this.#panel.hidden = hidden;
    this.#draw();
    if (!hidden) this.#words.focus();
  }

  #dismiss() {
    this.setHidden(true);
    find("#menu").focus();
    toast("The hints are hidden. The menu brings them back.");
  }

  #moveOn() {
    this.#putAway();
    this.#draw();
  }

  #putAway() {
    const id = this.#hint?.id;
    if (id) this.#progress.update({ read: [...this.#progress.read, id] });
  }

  #draw() {
    const [scene, before] = [this.#scene, this.#hint];
    const hint = scene && !this.#progress.hidden ? hintFor(scene, this.#progress.read) : null;
    this.#hint = hint;
    this.#pointer.aim(hint?.target);
    if (!scene || !hint) return;
    if (!hint.id && document.activeElement === this.#next) this.#words.focus();
    this.#next.hidden = !hint.id;
    // The same words again would be spoken again.
    if (hint.title === before?.title && hint.text === before.text) return;
    const body = scene.view.result ? whereNext() : el("p", null, hint.text);
    fill(this.#words, el("h2", null, hint.title), body);
  }
}
