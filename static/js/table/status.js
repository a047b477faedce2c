/** What the frame round the table says: the line's state, and the banner. */

import { el, fill, find } from "../lib/dom.js";
import { oneAtATime } from "../lib/toast.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {{text: string, calls?: Record<string, string>}} News Each call is a button, by label. */

const LINKS = { live: "", polling: "Reconnecting…", offline: "Offline. Retrying…" };

/** @param {import("./connection.js").Link} link */
export function showLink(link) {
  const badge = find("#link");
  if (badge.dataset.link === link) return;
  badge.dataset.link = link;
  badge.textContent = LINKS[link];
}

/**
 * @param {View} view
 * @returns {News}
 */
function faultNews({ you, seats, call_off_by: asker }) {
  const text =
    "The rules hit a fault, which has been logged. That move was undone and the clock is off.";
  if (you === null) return { text };
  if (asker === you) return { text: `${text} You have asked to call the match off.` };
  const asked = seats[asker] ? ` ${seats[asker].name} asks to call the match off.` : "";
  return { text: text + asked, calls: { "Call the match off": "cancel" } };
}

/**
 * @param {View} view
 * @returns {News | null}
 */
function drawNews({ you, seats, draw_offer: offer }) {
  if (!offer) return null;
  if (offer.by === you) return { text: "You offered a draw.", calls: { Withdraw: "draw/withdraw" } };
  const text = `${seats[offer.by].name} offers a draw.`;
  return you === null ? { text } : { text, calls: { Accept: "draw/accept", Decline: "draw/decline" } };
}

export class Banner {
  #element = find("#banner");
  #shown = "";
  #connection;
  #clock;

  /**
   * @param {import("./connection.js").Connection} connection
   * @param {import("./clock.js").Clock} clock
   */
  constructor(connection, clock) {
    this.#connection = connection;
    this.#clock = clock;
  }

  refresh() {
    const { text = "", calls = {} } = this.#news(this.#connection.latest) ?? {};
    if (text === this.#shown) return;
    this.#shown = text;
    const buttons = Object.entries(calls).map(([label, action], at) => {
      const onclick = oneAtATime(() => this.#connection.call(action));
      const primary = at === 0 && !action.startsWith("draw/");
      return el("button", { class: ["button", primary && "primary"], onclick }, label);
    });
    fill(this.#element, text && el("span", null, text), buttons);
  }

  /**
   * @param {View} view
   * @returns {News | null}
   */
  #news(view) {
    if (view.status !== "playing") return null;
    const seat = view.you === null ? null : view.seats[view.you];
    if (view.faulted) return faultNews(view);
    if (seat?.resigned) return { text: "You have left this game. A bot is playing your cards." };
    if (seat?.stand_in) {
      return { text: "A bot is playing for you.", calls: { "Take my seat back": "back" } };
    }
    const overdue = view.waiting_on.some(
      (other) => other !== view.you && this.#clock.timeLeft(other) <= 0,
    );
    if (view.can_claim || (seat && view.on_timeout === "claim" && overdue)) {
      /** @type {Record<string, string>} */
      const calls = { "Claim the win": "claim" };
      if (view.give_time_seconds) calls["Give more time"] = "give-time";
      return { text: "Your opponent has run out of time.", calls };
    }
    return drawNews(view);
  }
}
