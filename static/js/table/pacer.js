/** Shows views one after another, at a pace that can be read, and hurries when that would cost. */

import { setTimeScale } from "./motion.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").GameEvent} GameEvent */
/** @typedef {import("./types.js").Update} Update */

// More than a long turn's worth: the player has been away, and wants the table as it is now.
const MOST_VIEWS_BEHIND = 20;
const MOST_EVENTS_AT_ONCE = 40;
const FIRST_LOOK_MS = 900;

/**
 * @typedef {object} PacerHooks
 * @property {(view: View, events: GameEvent[], how: {animate: boolean}) => Promise<void>} show
 * @property {() => number} timeScale
 * @property {() => boolean} urgent Whether the player has no time to watch.
 * @property {() => void} onChange
 */

export class Pacer {
  /** @type {(Update & {still?: boolean})[]} */
  #queue = [];
  /** @type {Set<(value?: any) => void>} */
  #sleepers = new Set();
  #hurrying = false;
  /** The last view of a recap that is being played. @type {View | null} */
  #recapEnd = null;
  #hooks;
  busy = false;

  /** @param {PacerHooks} hooks */
  constructor(hooks) {
    this.#hooks = hooks;
    document.addEventListener("visibilitychange", () => document.hidden && this.hurry());
  }

  /** How many views wait behind the one on show. */
  get behind() {
    return this.#queue.length;
  }

  get recapping() {
    return this.#recapEnd !== null;
  }

  /** @param {Update[]} updates The table as the player left it, then all that they missed. */
  recount([first, ...missed]) {
    this.#queue.push({ ...first, still: true }, ...missed);
    this.#recapEnd = missed[missed.length - 1].view;
    if (!this.busy) this.#drain();
    this.#hooks.onChange();
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   * @param {{animate?: boolean}} [how]
   */
  push(view, events, { animate = true } = {}) {
    this.#queue.push({ view, events });
    if (!this.busy) {
      this.#hurrying = !animate;
      this.#drain();
    } else if (this.behind > MOST_VIEWS_BEHIND && !this.recapping) {
      this.hurry();
    }
    this.#hooks.onChange();
  }

  /** Go straight to the newest view. */
  hurry() {
    if (!this.busy) return;
    this.#hurrying = true;
    setTimeScale(0);
    for (const wake of this.#sleepers) wake();
  }

  /** @param {number} ms */
  async pause(ms) {
    const wait = this.#hurrying ? 0 : ms * this.#hooks.timeScale();
    if (wait === 0) return;
    await new Promise((wake) => {
      this.#sleepers.add(wake);
      setTimeout(wake, wait);
      setTimeout(() => this.#sleepers.delete(wake), wait);
    });
  }

  async #drain() {
    this.busy = true;
    while (this.behind > 0) {
      this.#hurrying ||= document.hidden || this.#hooks.urgent();
      const { still, events: coming } = this.#queue[0];
      this.#hurrying ||= !still && coming.length > MOST_EVENTS_AT_ONCE;
      const scale = this.#hurrying || still ? 0 : this.#hooks.timeScale();
      const batch = this.#queue.splice(0, this.#hurrying ? this.behind : 1);
      const events = batch.flatMap((update) => update.events);
      setTimeScale(scale);
      // One view that cannot be drawn must not freeze the table.
      await this.#hooks
        .show(batch[batch.length - 1].view, events, { animate: scale > 0 })
        .catch(reportError);
      if (batch.some(({ view }) => view === this.#recapEnd)) this.#recapEnd = null;
      if (batch.length > 1) this.#hurrying = false;
      else if (still) await this.pause(FIRST_LOOK_MS);
    }
    this.busy = this.#hurrying = false;
    setTimeScale(this.#hooks.timeScale());
    this.#hooks.onChange();
  }
}
