/** The seats round the table, and the Challenge card that lies in front of each. */

import { el, fill, icon } from "../../lib/dom.js";
import { flip, measure } from "../../table/motion.js";
import { counted, isYou } from "../../table/words.js";
import { drawCard, drawSymbol } from "./card.js";
import { keyCap, trigger } from "./input.js";
import { firstName } from "./words.js";

/** @import { Table, View } from "../../table/types.js" */

const SLIDE = { duration: 520, delay: 260 };

/**
 * Where a seat is, from 0 to 1 across and down. Clockwise from the bottom, so left is left.
 * @param {number} place
 * @param {number} places
 */
function spot(place, places) {
  const angle = (2 * Math.PI * place) / places;
  const [x, y] = [-Math.sin(angle), Math.cos(angle)];
  return {
    style: { "--across": ((x + 1) / 2).toFixed(3), "--down": ((y + 1) / 2).toFixed(3) },
    side: Math.abs(x) < 0.1 ? "middle" : x < 0 ? "left" : "right",
    half: y > 0.1 ? "near" : "far",
  };
}

/**
 * What is worth saying about a seat just now, most urgent first.
 * @param {View} view
 * @param {number} seat
 * @returns {[kind: string, glyph: string, text: string] | null}
 */
function flagFor(view, seat) {
  if (view.result) return view.result.winners.includes(seat) ? ["won", "trophy", "Winner"] : null;
  if (view.race) return view.race.done.includes(seat) ? ["done", "check", "Done"] : null;
  if (view.seats[seat].zones.deck.count === 0) return ["last", "bolt", "Last card!"];
  const tossed = view.last_toss?.seat === seat;
  if (view.options.show_due && view.turn === seat) {
    return ["due", "hand-point-right", tossed ? "Again" : "Next"];
  }
  return tossed ? ["tossed", "share", "Tossed"] : null;
}

export class Ring {
  element = el("div", { class: "toss-ring" });
  #seats;
  #challengeCards;
  /** @type {number[]} */
  #lying = [];
  #bottom;

  /**
   * @param {Table} table
   * @param {View} view
   * @param {{challenge: (target: number, input: Event) => void, playAs: (seat: number) => void}} on
   */
  constructor(table, view, on) {
    this.#bottom = view.sandbox ? 0 : (view.you ?? 0);
    this.element.dataset.seats = String(view.seats.length);
    this.#seats = view.seats.map((_, seat) => this.#drawSeat(view, seat, () => on.playAs(seat)));
    this.#challengeCards = view.seats.map(({ character }, seat) => {
      const [face] = Object.values(table.faces).filter(
        ({ extra }) => extra?.kind === "challenge" && extra.character === character,
      );
      const props = { class: "toss-challenge", dataset: { cardId: face.key } };
      const label = el("span", { class: "visually-hidden" }, `Challenge ${firstName(view, seat)}`);
      const card = drawCard(face, { size: "small" });
      card.setAttribute("aria-hidden", "true");
      return trigger(props, (input) => on.challenge(seat, input), label, card);
    });
  }

  /** @param {number} seat */
  plate(seat) {
    return this.#seats[seat].plate;
  }

  /** @param {number} target */
  challengeCard(target) {
    return this.#challengeCards[target];
  }

  /**
   * Keys belong to places, not to cards, so a keyboard too must find a card that has moved.
   * @param {string} key
   * @returns {number | undefined} The seat whose Challenge card lies at that place.
   */
  targetAt(key) {
    return this.#lying[this.#seats.findIndex((seat) => seat.key === key)];
  }

  /**
   * @param {View} view
   * @param {number | null} acting
   */
  show(view, acting) {
    this.#seats.forEach(({ element, plate, player, count, flag }, number) => {
      const seat = view.seats[number];
      const cards = seat.zones.deck.count;
      const [kind, glyph, text] = flagFor(view, number) ?? [];
      const name = isYou(view, number) ? "You" : seat.name;
      fill(player, (seat.bot || seat.stand_in) && icon("robot"), seat.stand_in ? "Stand-in" : name);
      player.title = seat.name;
      count.textContent = String(cards);
      count.setAttribute("aria-label", counted(cards, "card"));
      fill(flag, glyph && icon(glyph), text);
      element.dataset.flag = kind ?? "";
      element.classList.toggle("tosser", view.last_toss?.seat === number);
      element.classList.toggle("acting", number === (acting ?? view.you));
      if (view.sandbox) plate.setAttribute("aria-pressed", String(acting === number));
    });
    for (const card of this.#challengeCards) card.disabled = acting === null;
    this.#layChallengeCards(view.challenge_cards);
  }

  /** @param {number[]} lying */
  #layChallengeCards(lying) {
    if (String(lying) === String(this.#lying)) return;
    const before = measure(this.element);
    const focused = this.#seats.findIndex(({ slot }) => slot.contains(document.activeElement));
    this.#lying = lying;
    this.#seats.forEach(({ slot, key }, seat) => {
      const card = this.#challengeCards[lying[seat]];
      card.setAttribute("aria-keyshortcuts", key);
      slot.prepend(card);
    });
    this.#challengeCards[lying[focused]]?.focus();
    if (before.size > 0) void flip(this.element, before, SLIDE);
  }

  /**
   * @param {View} view
   * @param {number} number
   * @param {() => void} playAs
   */
  #drawSeat(view, number, playAs) {
    const seat = view.seats[number];
    const places = view.seats.length;
    const place = (number - this.#bottom + places) % places;
    const { style, side, half } = spot(place, places);
    const key = String(place + 1);
    const player = el("span", { class: "toss-player" });
    const count = el("span", { class: "toss-count", role: "img" });
    const flag = el("span", { class: "toss-flag" });
    const name = el("b", { class: "toss-name" }, firstName(view, number));
    const parts = [drawSymbol(seat.colour), name, player, count, flag];
    const plate = view.sandbox
      ? trigger({ class: "toss-plate" }, playAs, ...parts)
      : el("div", { class: "toss-plate" }, parts);
    const slot = el("div", { class: "toss-slot" }, view.you !== null && keyCap(key));
    const element = el(
      "div",
      {
        class: "toss-seat",
        role: "group",
        "aria-label": seat.character,
        style,
        dataset: { seat: number, side, half, colour: seat.colour },
      },
      plate,
      slot,
    );
    this.element.append(element);
    return { element, plate, player, count, flag, slot, key };
  }
}
