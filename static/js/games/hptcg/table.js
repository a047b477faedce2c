/** The Harry Potter table: what a press means, and what happens when a new view arrives. */

import { fill } from "../../lib/dom.js";
import { counted } from "../../table/words.js";
import { Board } from "./board.js";
import { Choice } from "./choice.js";
import { Narrator } from "./narrator.js";
import { controlsFor } from "./pointing.js";
import { Reader } from "./reader.js";
import { placesOf } from "./stage.js";
import { faceOf } from "./tile.js";

/** @import { GameTable, Table } from "../../table/types.js" */
/** @import { Controls, DuelEvent, DuelView, Option, Stack } from "./types.js" */

const AUTO_END = { key: "autoEnd", label: "End my turn when nothing is left to do", default: true };
const AUTOMATIC_MS = 500;

/** @param {Option} option */
function price({ action_cost: actions }) {
  return actions ? counted(actions, "Action") : "no Action";
}

/** @implements {Controls} */
class Duel {
  /** @type {Board | null} */
  #board = null;
  /** @type {Choice | null} */
  #choice = null;
  #version = -1;
  #automated = -1;

  /**
   * @param {HTMLElement} root
   * @param {Table} table
   */
  constructor(root, table) {
    this.root = root;
    this.table = table;
    this.faces = table.faces;
    this.reader = new Reader(root, table);
  }

  /**
   * @param {DuelView} view
   * @param {DuelEvent[]} events
   * @param {boolean} animate
   */
  async show(view, events, animate) {
    const board = this.#boardFor(view);
    if (view.version !== this.#version || !view.decision || !this.#choice) {
      this.#version = view.version;
      this.#choice = null;
      this.reader.withdraw();
      const before = board.scene?.view;
      if (animate && before) await new Narrator(this.table, board).tell(before, events, view);
      this.#choice = view.decision && new Choice(view.decision);
    }
    const choice = this.#choice;
    // Tried once a version, so that a refusal leaves the question to the player and does not loop.
    const automatic = choice && this.#automated !== view.version && this.#foregone(choice);
    board.draw({ view, choice: automatic ? null : choice }, { moving: animate });
    if (!automatic) return;
    this.#automated = view.version;
    await this.table.pause(AUTOMATIC_MS);
    this.answer(automatic);
  }

  /** @param {DuelView} view */
  #boardFor(view) {
    const near = view.sandbox ? 0 : (view.you ?? 0);
    if (this.#board?.near !== near) {
      this.#board = new Board(this.table, this, near);
      fill(this.root, this.#board.element);
    }
    return this.#board;
  }

  /**
   * The answer that the table gives for the player, if there is one.
   * @param {Choice} choice
   */
  #foregone(choice) {
    const done = choice.onlyEnds && this.table.setting(AUTO_END.key);
    return done ? choice.decision.options : choice.formality;
  }

  /** @param {Option[]} options */
  answer = (options) => {
    this.reader.hide();
    void this.table.choose(options.map(({ id }) => id));
  };

  /** @param {Option[]} options */
  toggle = (options) => {
    this.#choice?.toggle(options);
    this.redraw();
  };

  /** @param {Option[]} options */
  pick = (options) => {
    if (this.#choice?.isSingle) this.answer(options.slice(0, 1));
    else this.toggle(options);
  };

  takeBack = () => void this.table.takeBack();

  redraw = () => {
    if (this.#board?.scene) this.#board.draw(this.#board.scene);
  };

  /**
   * A mouse or a keyboard has previewed the card already, so its press acts. A finger has not, so
   * its press opens the card to be read, and a button there acts.
   * @param {Stack} stack
   * @param {boolean} touch
   */
  press = ({ cards: [card], options }, touch) => {
    const choice = this.#choice;
    if (!choice || !options.length) return this.reader.open(card);

    if (choice.isAction) {
      // An ability may be once a game, so it always takes a second press.
      const plain = options.length === 1 && options[0].verb === "play";
      if (plain && !touch) return this.answer(options);
      const moves = options.map((option) => ({
        label: option.verb === "use" ? `${option.label} (${price(option)})` : option.label,
        run: () => this.answer([option]),
      }));
      return this.reader.open(card, moves);
    }

    const picked = choice.pickedAmong(options).length > 0;
    const harmless = !choice.isSingle && (picked || this.faces[card.key].types.includes("Lesson"));
    if (!touch || harmless) return this.pick(options);
    this.reader.open(card, [{ label: `Choose ${card.name}`, run: () => this.pick(options) }]);
  };

  /** @param {import("./types.js").Card} ref */
  cardFace(ref) {
    const view = this.#board?.scene?.view;
    return faceOf((view && placesOf(view).get(ref.id)?.card) ?? ref, this.faces, "full");
  }
}

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {GameTable}
 */
export function mount(root, table) {
  const duel = new Duel(root, table);
  return {
    show: (view, events, { animate }) => duel.show(/** @type {DuelView} */ (view), events, animate),
    cardFace: (ref) => duel.cardFace(ref),
    controlsFor,
    settings: [AUTO_END],
  };
}
