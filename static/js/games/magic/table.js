/** The Magic table: what a press means, and what happens when a new view arrives. */

import { el, fill } from "../../lib/dom.js";
import { Board } from "./board.js";
import { drawCard } from "./card.js";
import { forecast } from "./forecast.js";
import { narrate } from "./narrator.js";
import { placesOf } from "./places.js";
import { controlsFor } from "./pointing.js";
import { seatId, Selection } from "./selection.js";
import { shortName, withSuits } from "./suits.js";
import { kindOf, notesOn } from "./wording.js";

/** @import { CardRef, GameEvent, GameTable, Option, Table } from "../../table/types.js" */
/** @import { Controls, MagicView } from "./types.js" */

/** @implements {Controls} */
class MagicTable {
  /** @type {Board | null} */
  #board = null;
  /** @type {Selection | null} */
  #selection = null;
  /** Attackers selected in the main phase, before the rules asked for them. @type {string[]} */
  #attackers = [];

  /**
   * @param {HTMLElement} root
   * @param {Table} table
   */
  constructor(root, table) {
    this.root = root;
    this.table = table;
  }

  /**
   * @param {MagicView} view
   * @param {GameEvent[]} events
   * @param {boolean} animate
   */
  async show(view, events, animate) {
    const board = this.#boardFor(view);
    const { decision } = view;
    // A change of stops makes a new version, but the question stands and so does the selection.
    const same =
      !events.length && JSON.stringify(decision) === JSON.stringify(this.#selection?.decision);
    if (!same) {
      this.#selection = null;
      if (animate && board.scene) await narrate(this.table, board, board.scene.view, events, view);
      this.#selection = decision && new Selection(view, decision, this.table.faces);
    }

    const attackers = this.#attackers.splice(0);
    const declaring = decision?.kind === "attackers" && attackers.length > 0 && this.#selection;
    if (declaring) declaring.ids = attackers;
    this.#draw(view, animate);
    if (declaring) this.answer(declaring.picks);
  }

  /** @param {MagicView} view */
  #boardFor(view) {
    const near = view.you ?? 0;
    if (this.#board?.near !== near) {
      this.#board = new Board(this, near);
      fill(this.root, this.#board.element);
    }
    return this.#board;
  }

  /** @param {MagicView} view */
  #draw(view, moving = false) {
    const selection = this.#selection;
    this.#board?.draw(
      { view, selection, forecast: forecast(view, selection, this.table.faces) },
      moving,
    );
  }

  /** @param {Option[]} options */
  answer = (options) => {
    if (this.#selection?.role === "attacker") this.#attackers = [...this.#selection.ids];
    void this.table.choose(options.map(({ id }) => id));
  };

  /** @param {(selection: Selection) => void} change */
  select = (change) => {
    if (!this.#selection || !this.#board?.scene) return;
    change(this.#selection);
    this.#draw(this.#board.scene.view);
  };

  /** @param {CardRef} card */
  press = (card) => {
    if (this.#selection?.roleOf(card.id)) this.select((selection) => selection.toggle(card.id));
    else this.table.inspect(card);
  };

  /** @param {number} seat */
  pressSeat = (seat) => this.select((selection) => selection.toggle(seatId(seat)));

  /** @param {CardRef} ref */
  cardFace(ref) {
    const face = this.table.faces[ref.key];
    const view = this.#board?.scene?.view;
    const card = (view && placesOf(view).get(ref.id)?.card) ?? ref;
    const lines = face.types.includes("Spell")
      ? [face.extra?.pattern_text]
      : [kindOf(face), ...face.text.split("\n"), notesOn(card).join(" · ")];
    const notes = lines.filter(Boolean).map((line) => el("p", null, line));
    return el("div", { class: "magic-inspected" }, drawCard(face, { size: "full" }), notes);
  }
}

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {GameTable}
 */
export function mount(root, table) {
  const magic = new MagicTable(root, table);
  return {
    show: (view, events, { animate }) =>
      magic.show(/** @type {MagicView} */ (view), events, animate),
    cardFace: (ref) => magic.cardFace(ref),
    cardName: ({ name }) => shortName(name),
    words: withSuits,
    controlsFor,
  };
}
