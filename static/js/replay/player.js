/** Moves along a timeline: by steps, by jumps, or by itself. */

import { setTimeScale } from "../table/motion.js";

/** @import { GameTable } from "../table/types.js" */
/** @import { Timeline } from "./timeline.js" */

const BETWEEN_MOVES_MS = 800;
// A real-time game is played back as fast as it went, less its long waits.
const LONGEST_GAP_MS = 3000;

export class Player extends EventTarget {
  /** The move that was asked for. The table follows, and skips any that it has no time for. */
  move = 0;
  playing = false;
  speed = 1;
  /** Whether the table has yet to finish drawing `move`. */
  busy = false;
  #drawn = NaN;
  #drawnAt = 0;
  #stepping = false;
  #hurrying = false;
  #timer = 0;
  /** @type {Set<() => void>} */
  #sleepers = new Set();
  #timeline;
  #show;

  /**
   * @param {Timeline} timeline
   * @param {GameTable["show"]} show
   */
  constructor(timeline, show) {
    super();
    this.#timeline = timeline;
    this.#show = show;
    document.addEventListener("visibilitychange", () => document.hidden && this.pause());
  }

  /** @param {number} move */
  jump(move) {
    this.#go(move, false);
  }

  /** Shows the next move as it unfolded. */
  step() {
    this.#go(this.move + 1, true);
  }

  play() {
    this.playing = true;
    if (this.move === this.#timeline.last) this.jump(0);
    else if (!this.busy) this.step();
    this.#changed();
  }

  pause() {
    this.playing = false;
    clearTimeout(this.#timer);
    this.#changed();
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    this.#changed();
  }

  /** The time in the match. It runs on from the move on show, and stops at the next. */
  now() {
    const { frames } = this.#timeline;
    const { madeAt } = frames[this.#drawn];
    const passed = (performance.now() - this.#drawnAt) * this.speed;
    return Math.min(madeAt + passed, frames[this.#drawn + 1]?.madeAt ?? madeAt);
  }

  /**
   * A beat in the telling of a move. Asking for another move cuts it short.
   * @param {number} ms
   * @returns {Promise<void>}
   */
  async beat(ms) {
    if (this.#hurrying) return;
    await new Promise((resolve) => {
      const wake = () => resolve(this.#sleepers.delete(wake));
      this.#sleepers.add(wake);
      setTimeout(wake, ms / this.speed);
    });
  }

  /**
   * @param {number} move
   * @param {boolean} stepping
   */
  #go(move, stepping) {
    clearTimeout(this.#timer);
    this.move = Math.max(0, Math.min(move, this.#timeline.last));
    this.#stepping = stepping;
    if (this.busy) {
      this.#hurrying = true;
      setTimeScale(0);
      for (const wake of this.#sleepers) wake();
    } else {
      void this.#catchUp();
    }
    this.#changed();
  }

  async #catchUp() {
    this.busy = true;
    while (this.#drawn !== this.move) {
      const { move } = this;
      const { view, events } = this.#timeline.frames[move];
      const animate = this.#stepping && move === this.#drawn + 1;
      [this.#drawn, this.#drawnAt, this.#hurrying] = [move, performance.now(), false];
      setTimeScale(animate ? 1 / this.speed : 0);
      try {
        const told = animate ? events : this.#timeline.eventsUpTo(move);
        await this.#show(view, told, { animate, afresh: !animate });
      } catch (error) {
        // One move that cannot be drawn must not freeze the replay.
        reportError(error);
      }
    }
    this.busy = false;
    this.playing &&= this.move < this.#timeline.last;
    if (this.playing) this.#timer = setTimeout(() => this.step(), this.#gap() / this.speed);
    this.#changed();
  }

  #gap() {
    const [{ view, madeAt }, next] = this.#timeline.frames.slice(this.move, this.move + 2);
    return view.real_time ? Math.min(next.madeAt - madeAt, LONGEST_GAP_MS) : BETWEEN_MOVES_MS;
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
