/** One match's line to the server. Views come out in order, and each event exactly once. */

import { ApiError, get, getAll, post } from "../lib/api.js";
import { sleep } from "../lib/time.js";
import { Socket } from "../lib/socket.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").GameEvent} GameEvent */
/** @typedef {"live" | "polling" | "offline"} Link */
/** @typedef {{version: number, choose: string[], reaction_ms?: number}} Move */

const POLL_MS = 1500;
const PUSH_GRACE_MS = 1000;
// What a repeat is told if the move itself got through.
const OVERTAKEN = ["stale_version", "match_finished"];

/**
 * The view now, and the events that led to it.
 * @param {string} id
 * @param {number} [after] The version already held; without it, the whole history.
 * @returns {Promise<{view: View, events: GameEvent[]}>}
 */
export async function fetchMatch(id, after) {
  const view = await get(`matches/${id}/`);
  const since = after === undefined ? "" : `&after=${after}`;
  const events =
    view.version === after ? [] : await getAll(`matches/${id}/events/?page_size=500${since}`);
  return { view, events: events.filter((event) => event.version <= view.version) };
}

/** @param {View} view */
function fingerprint(view) {
  return JSON.stringify({ ...view, now: null });
}

export class Connection {
  /** @type {Map<string, {resolve: (version: number | null) => void, reject: (error: Error) => void}>} */
  #unanswered = new Map();
  #sent = 0;
  #polling = false;
  #unreachable = false;
  #nextClockCheck = 0;
  #hooks;
  #socket = new Socket({
    path: () => `/ws/matches/${this.latest.id}/?after=${this.latest.version}`,
    probe: () => ({ type: "sync", after: this.latest.version }),
    onMessage: (message, first) => this.#receive(message, first),
    onDrop: () => this.#dropped(),
  });

  /**
   * @param {View} view
   * @param {{onUpdate: (view: View, events: GameEvent[]) => void, onLink: (link: Link) => void}} hooks
   */
  constructor(view, hooks) {
    this.latest = view;
    this.#hooks = hooks;
  }

  open() {
    this.#socket.open();
    addEventListener("online", () => this.#socket.check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#socket.check());
  }

  /** @param {Move} move */
  async move(move) {
    if (!this.#socket.live) return this.call("moves", move);
    const version = await this.#moveBySocket(move);
    // A real-time move may show nothing yet, and must never be repeated.
    if (this.latest.real_time) return;
    if (version !== null) return this.#expect(version);
    // Without a reply it may still have arrived, but its version makes a repeat harmless.
    await this.call("moves", move).catch((error) => {
      if (!OVERTAKEN.includes(error.code)) throw error;
      this.#expect(move.version + 1);
    });
  }

  /**
   * An outage moves the deadline without making a version, so ask about one that seems to be past.
   * @param {number} now By the server's clock.
   */
  checkClock(now) {
    const deadline = Date.parse(this.latest.deadline ?? "");
    const unconfirmed = Date.parse(this.latest.now) <= deadline && deadline + PUSH_GRACE_MS < now;
    if (!unconfirmed || !this.#socket.live || now < this.#nextClockCheck) return;
    this.#nextClockCheck = now + POLL_MS;
    this.catchUp();
  }

  /**
   * A call that changes the match and answers with its view.
   * @param {string} action
   * @param {object} [body]
   */
  async call(action, body) {
    const view = await post(`matches/${this.latest.id}/${action}/`, body);
    this.#expect(view.version);
  }

  /** Fetch whatever has been missed. */
  async catchUp() {
    try {
      const { view, events } = await fetchMatch(this.latest.id, this.latest.version);
      this.#accept(view, events);
      this.#hooks.onLink(this.#socket.live ? "live" : "polling");
      // The site is back, so the socket need not wait for its next try.
      if (this.#unreachable) this.#socket.check();
      this.#unreachable = false;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.#unreachable = true;
      if (!this.#socket.live) this.#hooks.onLink("offline");
    }
  }

  /**
   * @param {Move} move
   * @returns {Promise<number | null>} The version it made, or null if the socket dropped first.
   */
  #moveBySocket(move) {
    const ref = String(++this.#sent);
    const answer = new Promise((resolve, reject) => this.#unanswered.set(ref, { resolve, reject }));
    this.#socket.ask({ type: "move", ...move, ref });
    return answer.finally(() => this.#unanswered.delete(ref));
  }

  /** @param {number} version One that exists, to be fetched unless it is pushed first. */
  #expect(version) {
    const wait = this.#socket.live ? PUSH_GRACE_MS : 0;
    setTimeout(() => this.latest.version < version && this.catchUp(), wait);
  }

  /**
   * @param {any} message
   * @param {boolean} first
   */
  #receive(message, first) {
    if (message.type === "view") {
      this.#hooks.onLink("live");
      // A socket's first view brings every event since the version in its address.
      // A real-time socket leaves out the versions that change nothing for this viewer.
      const gap = !message.view.real_time && message.view.version > this.latest.version + 1;
      if (gap && !first) this.catchUp();
      else this.#accept(message.view, message.events);
    } else if (message.type === "ping") {
      this.#socket.send({ type: "pong", n: message.n });
    } else if (message.type === "ack") {
      this.#unanswered.get(message.ref)?.resolve(message.version);
    } else if (message.type === "error") {
      this.#unanswered.get(message.ref)?.reject(new ApiError(message.code, message.detail, 400));
    }
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   */
  #accept(view, events) {
    const held = this.latest.version;
    if (view.version < held) return;
    if (view.version === held && fingerprint(view) === fingerprint(this.latest)) return;
    this.latest = view;
    this.#hooks.onUpdate(
      view,
      events.filter((event) => event.version > held),
    );
  }

  #dropped() {
    for (const { resolve } of this.#unanswered.values()) resolve(null);
    if (!this.#polling) this.#pollWhileDown();
  }

  async #pollWhileDown() {
    this.#polling = true;
    await sleep(POLL_MS);
    while (!this.#socket.live) {
      if (!document.hidden) await this.catchUp();
      await sleep(POLL_MS);
    }
    this.#polling = false;
  }
}
