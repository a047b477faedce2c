/** A side panel that slides over the table on a narrow screen. */

import { find } from "../lib/dom.js";

export class Drawer {
  #panel;
  #toggle;
  #onOpen;

  /**
   * @param {string} id The panel's. Its buttons are `<id>-toggle` and `<id>-close`.
   * @param {() => void} onOpen It should take the focus.
   */
  constructor(id, onOpen) {
    this.#panel = find(`#${id}`);
    this.#toggle = find(`#${id}-toggle`);
    this.#onOpen = onOpen;
    this.#toggle.addEventListener("click", () => this.#setOpen(!this.#isOpen));
    find(`#${id}-close`).addEventListener("click", () => this.#setOpen(false));
    this.#panel.addEventListener("keydown", ({ key }) => key === "Escape" && this.#setOpen(false));
    find(".stage").addEventListener("click", (event) => this.#dismiss(event), { capture: true });
  }

  get #isOpen() {
    return this.#panel.classList.contains("open");
  }

  /** @param {Event} event A tap beside the open drawer shuts it, and plays nothing. */
  #dismiss(event) {
    if (!this.#isOpen) return;
    event.stopPropagation();
    event.preventDefault();
    this.#setOpen(false);
  }

  /** @param {boolean} open */
  #setOpen(open) {
    this.#panel.classList.toggle("open", open);
    this.#toggle.setAttribute("aria-expanded", String(open));
    if (open) this.#onOpen();
    else this.#toggle.focus();
  }
}
