/** A ring and an arrow round what a hint is about. They take no presses, and hide none of it. */

import { el } from "../lib/dom.js";

const MARGIN_PX = 4;

export class Pointer {
  #ring = el("div", { id: "hint-ring", hidden: true });
  #selector = "";
  #frame = 0;

  constructor() {
    document.body.append(this.#ring);
  }

  /** @param {string} [selector] Nothing, to put the ring away. */
  aim(selector = "") {
    this.#selector = selector;
    this.#target?.scrollIntoView({ block: "nearest", inline: "nearest" });
    cancelAnimationFrame(this.#frame);
    this.#follow();
  }

  get #target() {
    return this.#selector ? document.querySelector(this.#selector) : null;
  }

  /** Cards slide, rows scroll and buttons are redrawn, so it looks again every frame. */
  #follow() {
    const target = this.#target;
    const box = target && !target.closest("[inert]") ? target.getBoundingClientRect() : null;
    this.#ring.hidden = !box?.width;
    if (box) {
      Object.assign(this.#ring.style, {
        left: `${box.x - MARGIN_PX}px`,
        top: `${box.y - MARGIN_PX}px`,
        width: `${box.width + 2 * MARGIN_PX}px`,
        height: `${box.height + 2 * MARGIN_PX}px`,
      });
    }
    if (this.#selector) this.#frame = requestAnimationFrame(() => this.#follow());
  }
}
