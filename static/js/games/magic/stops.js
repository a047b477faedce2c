/** When the player is asked whether to cast. The choices become their account's defaults. */

import { el } from "../../lib/dom.js";
import { attempt } from "../../lib/toast.js";
import { changeDefaults } from "../../orders/defaults.js";

/** @import { Table } from "../../table/types.js" */
/** @import { MagicView, StopSettings } from "./types.js" */

const SKIP = "skip_when_unable";
const REVEALS =
  "Stops are skipped when your hand has no spell to cast. Your opponent can tell: a skipped stop shows that you have none, and a pause shows that you have one. Your later matches begin this way too.";

/** @type {Record<string, [short: string, long: string]>} */
const SWITCHES = {
  spell: ["Spell", "They cast a spell"],
  attacked: ["Attack", "They attack"],
  blocked: ["Block", "They block"],
  turn_end: ["End", "Their turn ends"],
  any_action: ["Any", "They do anything else"],
  [SKIP]: ["Skip", "Skip when I can't cast"],
};

/**
 * @param {StopSettings} settings
 * @returns {Record<string, boolean>}
 */
function flattened({ stops, skip_when_unable: skip }) {
  return { ...stops, [SKIP]: skip };
}

export class Stops {
  /** @type {Map<string, HTMLInputElement>} */
  #boxes = new Map();
  /** Changes that no view has shown yet. @type {Record<string, boolean>} */
  #wanted = {};
  /** @type {MagicView | null} */
  #view = null;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    const switches = Object.entries(SWITCHES).map(([key, [short, long]]) => {
      const onchange = () => this.#flip(key, box);
      const box = el("input", {
        type: "checkbox",
        "aria-label": long,
        dataset: { focus: key },
        onchange,
      });
      this.#boxes.set(key, box);
      const words = [
        el("span", { class: "is-short" }, short),
        el("span", { class: "is-long" }, long),
      ];
      return el(
        "label",
        { title: key === SKIP ? REVEALS : `Ask me: ${long.toLowerCase()}` },
        box,
        words,
      );
    });
    const heading = el(
      "h2",
      null,
      el("span", { class: "is-short" }, "Stops"),
      el("span", { class: "is-long" }, "Stop for a spell when"),
    );
    this.element = el(
      "section",
      { class: "magic-stops", "aria-label": "Stops" },
      heading,
      switches,
    );
  }

  /** @param {MagicView} view */
  update(view) {
    const { settings, status } = view;
    this.#view = view;
    this.element.hidden = !settings || status !== "playing" || Boolean(view.replay);
    if (!settings || this.element.hidden) return;
    const current = flattened(settings);
    for (const [key, box] of this.#boxes) {
      if (this.#wanted[key] === current[key]) delete this.#wanted[key];
      box.checked = this.#wanted[key] ?? current[key];
    }
  }

  /**
   * @param {string} key
   * @param {HTMLInputElement} box
   */
  #flip(key, box) {
    if (key !== SKIP || !box.checked) return this.#change(key, box.checked);
    box.checked = false;
    this.table.openDialog({
      title: "Skip when you can't cast?",
      body: REVEALS,
      actions: [
        { label: "Keep asking" },
        { label: "Skip them", primary: true, run: () => this.#change(key, true) },
      ],
    });
  }

  /**
   * @param {string} key
   * @param {boolean} on
   */
  async #change(key, on) {
    const settings = key === SKIP ? { [SKIP]: on } : { stops: { [key]: on } };
    this.#wanted[key] = on;
    if (await this.table.configure(settings)) {
      const view = this.#view;
      if (view && !view.sandbox) await attempt(() => changeDefaults(view, { settings }));
      return;
    }
    delete this.#wanted[key];
    const box = this.#boxes.get(key);
    if (box) box.checked = !on;
  }
}
