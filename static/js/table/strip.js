/** The line under the bar: who must move and by when, and the way to the next match. */

import { el, fill, find } from "../lib/dom.js";
import { localTime } from "../site/times.js";
import { othersAwaiting } from "./next-match.js";
import { hasCompany } from "./players.js";

/** @import { View } from "./types.js" */

const names = new Intl.ListFormat("en-GB");

/**
 * @param {View} view
 * @param {string | null} paused
 */
function headline({ status, seats, you, waiting_on: waitingOn }, paused) {
  if (status === "finished") return "The match is over";
  const yours = you !== null && waitingOn.includes(you);
  const who = names.format(waitingOn.map((seat) => seats[seat].name));
  if (paused) return yours ? "Your move, but you are on vacation" : `${who} is on vacation`;
  if (yours) return "Your move";
  return you === null ? `${who} to move` : "Their move";
}

/**
 * @param {View} view
 * @param {string | null} paused
 * @param {number} now
 */
function timing({ deadline, correspondence }, paused, now) {
  if (!deadline) return "";
  const due = correspondence ? localTime(deadline) : new Date(deadline).toLocaleTimeString("en-GB");
  if (paused) return `Paused until ${localTime(paused)}; due by ${due}`;
  return Date.parse(deadline) > now ? `Due by ${due}` : `Was due by ${due}`;
}

export class Strip {
  #element = find("#strip");
  #words = find("#strip p");
  #next = find("#next-match");
  #skip = find("#skip-recap");
  #said = "";

  get offersSkip() {
    return !this.#element.hidden && !this.#skip.hidden;
  }

  /**
   * @param {View} view The newest.
   * @param {{now: number, recapping: boolean}} state
   */
  show(view, { now, recapping }) {
    const turnBased = view.status !== "waiting" && !view.real_time;
    this.#element.hidden = !turnBased || !(view.clock || hasCompany(view) || view.orders);
    find("#rated").hidden = !view.rated;
    this.#skip.hidden = !recapping;
    const done = view.you !== null && !view.decision && !recapping;
    // With a live clock running, the opponent's reply is seconds away.
    const unhurried = view.correspondence || !view.deadline;
    this.#next.hidden = !(done && unhurried && othersAwaiting(view) > 0);
    find(".count", this.#next).textContent = String(othersAwaiting(view));

    const paused = Date.parse(view.paused_until ?? "") > now ? view.paused_until : null;
    const lines = [recapping ? "Since you left…" : headline(view, paused), timing(view, paused, now)];
    if (lines.join() === this.#said) return;
    this.#said = lines.join();
    this.#element.classList.toggle("yours", Boolean(view.decision));
    this.#element.classList.toggle("paused", paused !== null);
    fill(this.#words, el("strong", null, lines[0]), " ", el("span", { id: "deadline" }, lines[1]));
  }
}
