/** Time left to move, counted on the server's clock because the browser's may be wrong. */

import { el, icon } from "../lib/dom.js";
import { localTime } from "../site/times.js";

/** @typedef {import("./types.js").View} View */

const TICK_MS = 250;
const LOW_MS = 15_000;
const HOUR_MS = 3_600_000;
const SAMPLES = 8;

/** @param {number} ms */
export function formatTimeLeft(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  if (hours > 0) return `${hours}h ${minutes % 60}m`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

export class Clock {
  /** @type {number[]} */
  #offsets = [];
  /** @type {Map<number, HTMLElement>} */
  #dials = new Map();
  #view;

  /**
   * @param {View} view
   * @param {() => void} onTick
   */
  constructor(view, onTick) {
    this.#view = view;
    this.follow(view);
    setInterval(() => {
      if (!this.#view.deadline) return;
      this.#draw();
      onTick();
    }, TICK_MS);
  }

  /** @param {View} view The newest, even if it is not on show yet. */
  follow(view) {
    this.#view = view;
    this.#offsets = [...this.#offsets.slice(1 - SAMPLES), Date.parse(view.now) - Date.now()];
    this.#draw();
  }

  now() {
    // Delay only ever makes the server look behind, so the largest offset is the truest.
    return Date.now() + Math.max(...this.#offsets);
  }

  /**
   * Milliseconds, or Infinity if this seat's clock is not running.
   * @param {number | null} seat
   */
  timeLeft(seat) {
    const { deadline, waiting_on: waitingOn } = this.#view;
    const running = deadline && seat !== null && waitingOn.includes(seat);
    return running ? Date.parse(deadline) - Math.max(this.now(), this.#resumesAt) : Infinity;
  }

  get #resumesAt() {
    return this.#view.paused_until ? Date.parse(this.#view.paused_until) : 0;
  }

  /** @param {number | null} seat */
  isLow(seat) {
    return this.timeLeft(seat) < LOW_MS;
  }

  /** @param {number} seat */
  dial(seat) {
    const dial =
      this.#dials.get(seat) ??
      el("span", { class: "clock", role: "timer" }, icon("hourglass-half"), el("span"));
    this.#dials.set(seat, dial);
    this.#draw();
    return dial;
  }

  #draw() {
    for (const [seat, dial] of this.#dials) {
      const left = this.timeLeft(seat);
      dial.hidden = left === Infinity;
      if (dial.hidden) continue;
      dial.classList.toggle("long", left >= HOUR_MS);
      dial.classList.toggle("low", this.isLow(seat));
      const paused = this.now() < this.#resumesAt;
      dial.title = paused ? "Paused for a vacation" : `Due by ${localTime(this.#view.deadline ?? "")}`;
      dial.children[0].className = `fa-solid fa-${paused ? "pause" : "hourglass-half"}`;
      dial.children[1].textContent = formatTimeLeft(left);
    }
  }
}
