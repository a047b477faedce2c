/** How a script that is not a game joins the match page: `const table = await tableReady`. */

/** @import { Connection } from "./connection.js" */
/** @import { GameEvent, GameTable, View } from "./types.js" */

/** @typedef {(view: View, events: GameEvent[]) => void} Listener */
/** @typedef {{label: string, glyph: string, danger?: boolean, run: () => unknown}} MenuItem */

/** A listener that comes late is first told the present view, with all the events so far. */
class Feed {
  /** @type {Listener[]} */
  #listeners = [];
  /** @type {View | null} */
  #view = null;
  /** @type {GameEvent[]} */
  #events = [];

  /** @param {Listener} listener */
  listen(listener) {
    this.#listeners.push(listener);
    if (this.#view) listener(this.#view, [...this.#events]);
  }

  /** @type {Listener} */
  tell(view, events) {
    this.#view = view;
    this.#events.push(...events);
    for (const listener of this.#listeners) {
      try {
        listener(view, events);
      } catch (error) {
        reportError(error);
      }
    }
  }
}

export class AddOns {
  /** Each view as it arrives. */
  latest = new Feed();
  /** Each view once it has been drawn. The first comes with the events that led to it. */
  shown = new Feed();
  /** Asked each time the menu opens. @type {((view: View) => MenuItem | null)[]} */
  menuItems = [];
  /** Asked each time the result screen opens. @type {((view: View) => Node | null)[]} */
  resultSections = [];

  /**
   * @param {Connection} connection
   * @param {GameTable} game
   */
  constructor(connection, game) {
    this.connection = connection;
    this.game = game;
  }
}

/** @type {(addOns: AddOns) => void} */
export let admit;

/** @type {Promise<AddOns>} */
export const tableReady = new Promise((resolve) => (admit = resolve));
