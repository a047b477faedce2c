/** One player's half of the table: their bar, their hand and what they have in play. */

import { el, fill, icon } from "../../lib/dom.js";
import { playerName } from "../../table/players.js";
import { counted, isYou, whose } from "../../table/words.js";
import { drawBack, drawCard } from "./card.js";
import { seatId } from "./selection.js";
import { Row } from "./tile.js";

/** @import { CardRef, Face } from "../../table/types.js" */
/** @import { Controls, Scene } from "./types.js" */

const LOW_LIFE = 5;
const MOST_BACKS = 10;
const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", null];
// A tile's height over its width, with room for its plate and for stepping forward.
const TILE_SHAPE = 1.5;
const WIDEST_TILE = 112;

/** @type {Record<string, string>} */
const PILES = {
  relics: "Relics",
  hand: "Hand",
  deck: "Library",
  graveyard: "Graveyard",
  exile: "Exile",
};

/**
 * By rank, so that pairs and straights lie together.
 * @param {CardRef[]} cards
 * @param {Record<string, Face>} faces
 */
function sorted(cards, faces) {
  const rank = (/** @type {CardRef} */ { key }) => RANKS.indexOf(faces[key].extra?.rank);
  return [...cards].sort((a, b) => rank(a) - rank(b) || a.key.localeCompare(b.key));
}

export class Side {
  #name = el("span", { class: "magic-name" });
  #ether = el("span", { class: "magic-ether" });
  #piles = el("span", { class: "magic-piles" });

  /**
   * @param {number} seat
   * @param {"near" | "far"} edge
   * @param {Controls} controls
   */
  constructor(seat, edge, controls) {
    this.seat = seat;
    this.controls = controls;
    this.hand = new Row("magic-hand", controls);
    this.field = new Row("magic-field", controls);
    this.life = el("button", {
      type: "button",
      class: "magic-life",
      dataset: { focus: seatId(seat) },
      onclick: () => controls.pressSeat(seat),
    });
    const clock = controls.table.clockFor(seat);
    const bar = el(
      "div",
      { class: "magic-bar" },
      this.life,
      this.#name,
      el("span", { class: "magic-means" }, this.#ether, clock),
      this.#piles,
    );
    const parts = [this.hand.element, bar, this.field.element];
    this.element = el(
      "section",
      { class: ["magic-side", `magic-${edge}`], dataset: { seat } },
      edge === "far" ? parts : parts.reverse(),
    );
    new ResizeObserver(() => this.fit()).observe(this.field.element);
  }

  /** @param {Scene} scene */
  update(scene) {
    const { view } = scene;
    const { bot, zones, ether, spare_ether: spare } = view.seats[this.seat];
    const { faces } = this.controls.table;
    const owner = whose(view, this.seat);
    this.element.ariaLabel = `${owner} side`;
    this.element.classList.toggle("has-turn", view.turn === this.seat && view.status === "playing");
    this.hand.update(`${owner} hand`, sorted(zones.hand.cards, faces), scene);
    this.field.update(`${owner} monsters and heroes`, sorted(zones.play.cards, faces), scene);

    const glyph = view.result?.winners.includes(this.seat) ? "crown" : bot ? "robot" : "user";
    fill(
      this.#name,
      icon(glyph),
      el("strong", null, playerName(view.seats[this.seat])),
      isYou(view, this.seat) && el("small", null, "you"),
    );
    fill(this.#ether, icon("droplet"), el("strong", null, ether), " ", el("small", null, "ether"));
    this.#ether.title = `${ether - spare} from untapped relics, and ${spare} spare`;
    fill(
      this.#piles,
      Object.keys(PILES).map((zone) => this.#pile(scene, zone)),
    );
    this.#drawLife(scene);
  }

  /** @param {Scene} scene */
  #drawLife({ view, selection, forecast }) {
    const { life, name } = view.seats[this.seat];
    const id = seatId(this.seat);
    const loss = forecast.losses[this.seat];
    const offered = Boolean(selection?.roleOf(id));
    this.life.disabled = !offered;
    this.life.toggleAttribute("data-offer", offered);
    this.life.ariaPressed = offered ? String(selection?.ids.includes(id)) : null;
    this.life.classList.toggle("is-low", life <= LOW_LIFE);
    fill(
      this.life,
      el("span", { class: "visually-hidden" }, `${name}'s life: `),
      icon(offered ? "crosshairs" : life <= LOW_LIFE ? "heart-crack" : "heart"),
      el("strong", null, life),
      loss > 0 && el("span", { class: "magic-loss" }, ` −${loss}`),
    );
  }

  /**
   * @param {Scene} scene
   * @param {string} zone
   */
  #pile({ view }, zone) {
    const { zones, untapped_relics: untapped } = view.seats[this.seat];
    const { count, cards } = zones[zone];
    const { table } = this.controls;
    const faceUp = zone === "graveyard" || zone === "exile";
    const fanned = zone === "relics" || zone === "hand";
    const stack = Array.from({ length: Math.min(count, fanned ? MOST_BACKS : 1) }, (_, index) => {
      const top = faceUp && cards.at(-1);
      const card = top ? drawCard(table.faces[top.key]) : drawBack();
      card.classList.toggle("is-tapped", zone === "relics" && index >= untapped);
      return card;
    });
    const title = `${whose(view, this.seat)} ${PILES[zone].toLowerCase()}: ${counted(count, "card")}`;
    return el(
      "button",
      {
        type: "button",
        class: "magic-pile",
        title,
        disabled: !cards.length || zone === "hand",
        dataset: { zone, focus: `${zone}-${this.seat}` },
        onclick: () => this.#browse(title, zone === "deck" ? cards : [...cards].reverse()),
      },
      el("span", { class: "magic-stack", "aria-hidden": true }, stack),
      el(
        "span",
        { class: "magic-count" },
        el("small", null, PILES[zone]),
        " ",
        el("strong", null, count),
      ),
    );
  }

  /**
   * @param {string} title
   * @param {CardRef[]} cards
   */
  #browse(title, cards) {
    const { table } = this.controls;
    const spread = cards.map((card) =>
      el(
        "button",
        { type: "button", onclick: () => table.inspect(card) },
        drawCard(table.faces[card.key], { size: "fluid" }),
      ),
    );
    table.openDialog({
      title,
      wide: cards.length > 8,
      body: el("div", { class: "magic-spread" }, spread),
    });
  }

  /** @param {string} zone Where a card with no tile comes from, or goes to. */
  anchor(zone) {
    return this.#piles.querySelector(`[data-zone="${zone}"] .magic-stack`) ?? this.field.element;
  }

  /** Makes the cards in play as large as will fit, in as many rows as that takes. */
  fit() {
    const { element } = this.field;
    const count = element.childElementCount || 1;
    const widths = [1, 2, 3, 4].map((rows) =>
      Math.min(
        element.clientWidth / Math.ceil(count / rows),
        element.clientHeight / rows / TILE_SHAPE,
      ),
    );
    element.style.setProperty(
      "--tile",
      `${Math.floor(Math.min(WIDEST_TILE, Math.max(...widths)))}px`,
    );
  }
}
