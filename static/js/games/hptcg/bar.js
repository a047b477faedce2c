/** A player at a glance: name, turn, deck as life, hand size, Actions and clock. */

import { el, fill, icon } from "../../lib/dom.js";
import { button } from "../../table/input.js";
import { playerName } from "../../table/players.js";
import { counted, isYou, whose } from "../../table/words.js";
import { drawBack } from "./card.js";

/** @import { Controls, Scene } from "./types.js" */

const LOW_DECK = 8;
const USUAL_ACTIONS = 2;
const MOST_PIPS = 4;
const MOST_BACKS = 8;

export class Bar {
  #name = el("span", { class: "duel-name" });
  #lifeText = el("span", { class: "duel-life-text" });
  #actions = el("span", { class: "duel-actions", role: "img" });
  #target = el("span", { class: "duel-target" });
  hand = el("span", { class: "duel-hand-count", role: "img" });
  life = el(
    "div",
    { class: "duel-life", role: "meter", "aria-valuemin": 0 },
    ["trail", "fill", "threat"].map((part) => el("span", { class: `duel-life-${part}` })),
    this.#lifeText,
  );

  /**
   * @param {number} seat
   * @param {Controls} controls
   * @param {HTMLElement} clock
   */
  constructor(seat, controls, clock) {
    this.seat = seat;
    this.controls = controls;
    const timer = el("span", { class: "duel-clock" }, clock);
    const parts = [this.#name, this.#actions, timer, this.life, this.hand, this.#target];
    this.element = el("div", { class: "duel-bar" }, parts);
  }

  /** @param {Scene} scene */
  update(scene) {
    const { view } = scene;
    const { bot, zones, actions } = view.seats[this.seat];
    const onTurn = view.turn === this.seat && view.status === "playing";
    const won = view.result?.winners.includes(this.seat);
    fill(
      this.#name,
      icon(won ? "crown" : bot ? "robot" : "user"),
      el("strong", null, playerName(view.seats[this.seat])),
      isYou(view, this.seat) && el("small", null, "you"),
    );

    const backs = Array.from({ length: Math.min(zones.hand.count, MOST_BACKS) }, () => drawBack());
    fill(this.hand, el("span", { class: "duel-backs" }, backs), icon("hand"), zones.hand.count);
    this.hand.ariaLabel = this.hand.title = `${counted(zones.hand.count, "card")} in hand`;

    const pips = Array.from({ length: Math.max(actions, USUAL_ACTIONS) }, (_, index) =>
      el("span", { class: ["duel-pip", index >= actions && "is-spent"] }),
    );
    fill(this.#actions, pips.slice(0, MOST_PIPS), counted(actions, "Action"));
    this.#actions.ariaLabel = `${counted(actions, "Action")} left`;
    this.#actions.hidden = !onTurn;

    this.element.classList.toggle("is-timed", Boolean(view.clock));
    this.#drawLife(scene);
    this.#drawTarget(scene);
  }

  /** @param {Scene} scene */
  #drawLife({ view }) {
    const { zones, deck_size: started, incoming } = view.seats[this.seat];
    const left = zones.deck.count;
    const full = Math.max(started, left, 1);
    // The server gives no figure while some card could change or prevent the damage.
    const threat = view.result ? 0 : (incoming ?? 0);
    const low = left <= LOW_DECK;
    const warning = threat > 0 ? `Creatures deal ${threat} a turn` : "";
    this.life.style.setProperty("--left", String(left / full));
    this.life.style.setProperty("--threat", String(Math.min(threat, left) / full));
    this.life.classList.toggle("is-low", low);
    Object.assign(this.life, {
      ariaLabel: `${whose(view, this.seat)} deck`,
      ariaValueNow: left,
      ariaValueMax: full,
      ariaValueText: `${counted(left, "card")} left. ${warning}`,
      title: warning,
    });
    fill(
      this.#lifeText,
      icon(low ? "heart-crack" : "heart"),
      el("strong", null, left),
      el("span", null, "in deck"),
      threat > 0 && el("span", { class: "duel-threat" }, icon("burst"), `${threat} a turn`),
    );
  }

  /** @param {Scene} scene */
  #drawTarget({ view, choice }) {
    const options = choice?.forSeat(this.seat) ?? [];
    const picked = Boolean(choice?.pickedAmong(options).length);
    const who = isYou(view, this.seat) ? "yourself" : view.seats[this.seat].name;
    fill(
      this.#target,
      options.length > 0 &&
        button(`Choose ${who}`, () => this.controls.pick(options), {
          key: `seat-${this.seat}`,
          glyph: picked ? "check" : "crosshairs",
          offer: "pick",
          pressed: choice?.isSingle ? undefined : picked,
        }),
    );
  }
}
