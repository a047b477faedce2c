/** What has happened, in sentences. A panel on a wide screen, and a drawer on a narrow one. */

import { el, find } from "../lib/dom.js";
import { Tail } from "../lib/tail.js";
import { Drawer } from "./drawer.js";

/** @typedef {import("./types.js").CardRef} CardRef */
/** @typedef {import("./types.js").GameEvent} GameEvent */

const MOST_SPOKEN = 8;

export class Log {
  #list = find("#log ol");
  #ticker = find("#ticker");
  #announcer = find("#announcer");
  #tail = new Tail(this.#list);
  #inspect;
  #nameOf;

  /**
   * @param {(ref: CardRef) => void} inspect
   * @param {(ref: CardRef) => string} nameOf
   */
  constructor(inspect, nameOf) {
    this.#nameOf = nameOf;
    this.#inspect = inspect;
    // The history arrives while the panel is still hidden, and cannot be scrolled until it shows.
    new ResizeObserver(() => this.#tail.follow()).observe(this.#list);
    new Drawer("log", () => {
      this.#tail.following = true;
      this.#list.focus();
    });
  }

  /**
   * @param {GameEvent[]} events
   * @param {number | null} you
   */
  add(events, you) {
    const told = events.filter((event) => event.text);
    if (told.length === 0) return;
    this.#list.append(...told.map((event) => this.#line(event, you)));
    this.#tail.follow();
    this.#ticker.textContent = this.#list.lastElementChild?.textContent ?? "";
    // Spoken from outside the drawer, which is silent while it is shut.
    this.#announcer.replaceChildren(
      ...told.slice(-MOST_SPOKEN).map(({ text }) => el("p", null, text)),
    );
  }

  /**
   * @param {GameEvent} event
   * @param {number | null} you
   */
  #line({ kind, seat, parts }, you) {
    const words = parts.map((part) =>
      typeof part === "string"
        ? part
        : el("button", { class: "log-card", onclick: () => this.#inspect(part) }, this.#nameOf(part)),
    );
    return el(
      "li",
      { class: seat !== null && seat === (you ?? 0) && "near", dataset: { kind } },
      words,
    );
  }
}
