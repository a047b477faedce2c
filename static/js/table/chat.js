/** The players' chat. News says only that it has changed, so it is always read whole. */

import { request } from "../lib/api.js";
import { el, fill, find, icon } from "../lib/dom.js";
import { Tail } from "../lib/tail.js";
import { attempt } from "../lib/toast.js";
import { localTime } from "../site/times.js";

/** @typedef {{id: number, seat: number | null, name: string, text: string, sent_at: string}} Line */
/** @typedef {{lines: Line[], unread: number, muted: boolean, open: boolean}} State */

// A longer silence is marked with the time.
const LULL_MS = 30 * 60_000;

export class Chat {
  #list = find("#chat-lines");
  #form = find("#chat form");
  #field = /** @type {HTMLInputElement} */ (find("#chat input"));
  #status = find("#chat-status");
  #mute = find("#chat-mute");
  /** @type {State} */
  #state = { lines: [], unread: 0, muted: false, open: true };
  /** Calls go one at a time, so that an old answer cannot replace a newer one. */
  #calls = Promise.resolve(true);
  #tail = new Tail(this.#list);
  #lastRead = 0;
  #view;

  /** @param {import("./types.js").View} view */
  constructor(view) {
    this.#view = view;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send();
    });
    this.#mute.addEventListener("click", () => this.#change("PATCH", { muted: !this.#state.muted }));
    new ResizeObserver(() => this.#look()).observe(this.#list);
    document.addEventListener("visibilitychange", () => this.#look());
    for (const news of ["site:connected", "site:blocks"]) {
      document.body.addEventListener(news, () => this.#refresh());
    }
    document.body.addEventListener("site:chat", (event) => {
      if (/** @type {CustomEvent} */ (event).detail.match === view.id) this.#refresh();
    });
    this.#draw(this.#state);
    this.#refresh();
  }

  #refresh() {
    this.#call("GET", undefined, () => {});
  }

  /**
   * @param {string} method
   * @param {object} body
   */
  #change(method, body) {
    return this.#call(method, body, (text) => (this.#status.textContent = text));
  }

  /**
   * @param {string} method
   * @param {object | undefined} body
   * @param {(text: string) => void} onRefusal
   */
  #call(method, body, onRefusal) {
    const path = `matches/${this.#view.id}/chat/`;
    const call = async () => this.#draw(await request(method, path, body));
    return (this.#calls = this.#calls.then(() => attempt(call, onRefusal)));
  }

  async #send() {
    const text = this.#field.value.trim();
    if (!text) return;
    this.#field.value = "";
    this.#tail.following = true;
    if (!(await this.#change("POST", { text }))) {
      this.#field.value = `${text} ${this.#field.value}`.trim();
    }
  }

  /** @param {State} state */
  #draw(state) {
    const { lines, muted, open } = state;
    // Lines already there are left alone, or a screen reader would say them all again.
    const drawn = this.#state.lines;
    const kept = drawn.every(({ id }, index) => lines[index]?.id === id) ? drawn.length : 0;
    if (kept === 0) this.#list.replaceChildren();
    this.#list.append(...lines.flatMap((_, at) => (at < kept ? [] : this.#line(lines, at))));
    this.#state = state;

    this.#form.hidden = !open || muted;
    const news = muted ? "Chat is muted. Nobody else is told." : "";
    this.#status.textContent = open ? news : "Chat is closed at this table.";
    fill(this.#mute, icon(muted ? "comment" : "comment-slash"), muted ? "Unmute" : "Mute");
    this.#look();
  }

  /**
   * @param {Line[]} lines
   * @param {number} at
   */
  #line(lines, at) {
    const { seat, name, text, sent_at: sentAt } = lines[at];
    const lull = at === 0 || Date.parse(sentAt) - Date.parse(lines[at - 1].sent_at) > LULL_MS;
    const line = el(
      "p",
      { class: seat === this.#view.you && "mine", title: localTime(sentAt) },
      el("b", null, name),
      " ",
      el("bdi", null, text),
    );
    return lull ? [el("time", { datetime: sentAt }, localTime(sentAt)), line] : [line];
  }

  /** What is on the screen has been read; the rest gets a mark. */
  #look() {
    const { lines, unread } = this.#state;
    const last = lines.at(-1)?.id ?? 0;
    this.#tail.follow();
    if (unread && last > this.#lastRead && this.#list.clientHeight && !document.hidden) {
      this.#lastRead = last;
      this.#call("PATCH", { last_read: last }, () => {});
    }
    for (const mark of document.querySelectorAll("[data-unread]")) {
      mark.toggleAttribute("hidden", !unread || last <= this.#lastRead);
      fill(mark, unread, el("span", { class: "visually-hidden" }, " unread"));
    }
  }
}
