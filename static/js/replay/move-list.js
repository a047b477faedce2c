/** The whole log, a move at a time. It follows the replay, and a press goes to that move. */

import { el, fill, find } from "../lib/dom.js";
import { Drawer } from "../table/drawer.js";

/** @import { CardRef, GameEvent } from "../table/types.js" */
/** @import { Player } from "./player.js" */
/** @import { Timeline } from "./timeline.js" */

export class MoveList {
  #list = find("#log ol");
  /** A move that told nothing has no button. @type {(HTMLButtonElement | null)[]} */
  #buttons;
  /** @type {HTMLButtonElement | undefined} */
  #current;
  #move = NaN;
  #nameOf;

  /**
   * @param {Player} player
   * @param {Timeline} timeline
   * @param {(ref: CardRef) => string} nameOf
   */
  constructor(player, timeline, nameOf) {
    this.#nameOf = nameOf;
    new Drawer("log", () => this.#current?.focus());
    this.#buttons = timeline.frames.map(({ events }, move) => {
      const lines = events.filter(({ text }) => text).map((event) => this.#line(event));
      const onclick = () => {
        player.pause();
        player.jump(move);
        if (find("#log").matches(".open")) find("#log-close").click();
      };
      const number = el("b", null, move || "");
      return lines.length ? el("button", { tabindex: -1, onclick }, number, lines) : null;
    });
    fill(
      this.#list,
      this.#buttons.map((button) => button && el("li", null, button)),
    );
    new ResizeObserver(() => this.#scroll()).observe(this.#list);
    player.addEventListener("change", () => this.#follow(player.move));
  }

  /** @param {GameEvent} event */
  #line({ kind, parts }) {
    const words = parts.map((part) =>
      typeof part === "string" ? part : el("em", null, this.#nameOf(part)),
    );
    return el("span", { dataset: { kind } }, words, " ");
  }

  /** @param {number} move */
  #follow(move) {
    if (move === this.#move) return;
    this.#move = move;
    const [before, now] = [this.#current, this.#buttons.slice(0, move + 1).filter(Boolean).at(-1)];
    if (!now || now === before) return;
    if (before) Object.assign(before, { ariaCurrent: null, tabIndex: -1 });
    this.#current = Object.assign(now, { ariaCurrent: "step", tabIndex: 0 });
    if (document.activeElement === before) now.focus({ preventScroll: true });
    this.#scroll();
    const told = [...now.querySelectorAll("span")].map((line) => line.textContent);
    fill(find("#ticker"), told.at(-1));
    fill(find("#announcer"), told.join(""));
  }

  #scroll() {
    if (!this.#current) return;
    const { offsetTop, offsetHeight } = this.#current;
    this.#list.scrollTop = offsetTop - Math.max(this.#list.clientHeight - offsetHeight, 0) / 2;
  }
}
