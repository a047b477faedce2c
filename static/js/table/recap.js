/** Plays a player what happened while they were away, and tells the server how far they have seen. */

import { get, request } from "../lib/api.js";
import { attempt } from "../lib/toast.js";
import { fetchFrames } from "../replay/frames.js";
import { wasDealt } from "./result.js";

/** @import { GameEvent, Update, View } from "./types.js" */

// Several long turns. Anything earlier is in the log.
const MOST_VERSIONS = 60;
const MARK_AFTER_MS = 2000;

/** @param {View} view */
function keepsBookmark({ you, sandbox, real_time: realTime }) {
  return you !== null && !sandbox && !realTime;
}

/**
 * The version at which the viewer left off.
 * @param {View} view
 * @returns {Promise<number>}
 */
export async function fetchBookmark(view) {
  if (!keepsBookmark(view) || !wasDealt(view)) return view.version;
  return (await get(`matches/${view.id}/bookmark/`)).version;
}

/**
 * @typedef {object} RecapHooks
 * @property {(view: View, events: GameEvent[]) => void} present
 * @property {(updates: Update[]) => void} recount Draws the first, and plays the rest.
 * @property {() => boolean} wanted False if the player would not see it played.
 */

export class Recap {
  /** What has arrived, and waits for the player or for its frames. @type {Update | null} */
  #held = null;
  #fetching = false;
  /** The last view that was passed on. @type {View | null} */
  #passed = null;
  #seen;
  #marked;
  #timer = 0;
  #id;
  #hooks;

  /**
   * @param {string} id
   * @param {number} bookmark
   * @param {RecapHooks} hooks
   */
  constructor(id, bookmark, hooks) {
    this.#id = id;
    this.#seen = this.#marked = bookmark;
    this.#hooks = hooks;
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#mark();
      else if (this.#held) this.#release();
      else if (this.#passed) this.saw(this.#passed);
    });
  }

  get holding() {
    return this.#held !== null;
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   */
  receive(view, events) {
    if (this.#held || this.#isMissed(view)) {
      this.#held = { view, events: [...(this.#held?.events ?? []), ...events] };
      this.#release();
    } else {
      this.#passed = view;
      this.#hooks.present(view, events);
    }
  }

  /** @param {View} view One that is on the screen. */
  saw(view) {
    if (!keepsBookmark(view) || document.hidden) return;
    this.#seen = Math.max(this.#seen, view.version);
    // A shorter match is marked only as the page is left, which spares a write for each move.
    if (view.correspondence) this.#timer ||= window.setTimeout(() => this.#mark(), MARK_AFTER_MS);
  }

  /** @param {View} view */
  #isMissed(view) {
    if (!keepsBookmark(view) || !wasDealt(view) || !this.#hooks.wanted()) return false;
    const passed = this.#passed;
    if (!passed) return view.version > this.#seen;
    // The reply to the player's own move is never held: the table may have their turn to end.
    if (!view.correspondence || passed.decision) return false;
    return document.hidden || view.version > passed.version + 1;
  }

  async #release() {
    if (!this.#held || this.#fetching || document.hidden) return;
    this.#fetching = true;
    const past = await this.#pastOf(this.#held.view);
    const { view, events } = this.#held;
    this.#fetching = false;
    this.#held = null;
    this.#passed = view;
    if (past.length === 0) return this.#hooks.present(view, events);
    const views = [...past, view];
    this.#hooks.recount(
      views.map((each, at) => {
        const after = views[at - 1]?.version ?? 0;
        const told = events.filter(({ version }) => version > after && version <= each.version);
        return { view: each, events: told };
      }),
    );
  }

  /**
   * The table as it was left, and each one since. None if they cannot be had: the match goes on.
   * @param {View} view
   */
  async #pastOf(view) {
    const after = Math.max(this.#passed?.version ?? this.#seen, view.version - MOST_VERSIONS);
    /** @type {View[]} */
    let past = [];
    const fetch = async () => {
      const { start, frames } = await fetchFrames(view, after);
      past = [...(start ? [start] : []), ...frames.map((frame) => frame.view)];
    };
    await attempt(fetch, () => {});
    return past.filter((each) => each.version < view.version && wasDealt(each));
  }

  #mark() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const version = this.#seen;
    if (version === this.#marked) return;
    const mark = async () => {
      await request("PUT", `matches/${this.#id}/bookmark/`, { version }, { keepalive: true });
      this.#marked = version;
    };
    attempt(mark, () => {});
  }
}
