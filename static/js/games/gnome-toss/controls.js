/** The big buttons. They look the same whoever is due, and whichever race is on. */

import { el, icon } from "../../lib/dom.js";
import { keyCap, trigger } from "./input.js";

/** @import { View } from "../../table/types.js" */

const CONTROLS = [
  { verb: "slap", label: "Slap", glyph: "hand-back-fist", key: "S", cue: "Nest" },
  { verb: "toss", label: "Toss", glyph: "share", key: "Space", cue: "" },
  { verb: "raise", label: "Raise", glyph: "angles-up", key: "R", cue: "Bitten" },
];

export class Controls {
  element = el("div", { class: "toss-controls" });
  #buttons;

  /**
   * @param {View} view
   * @param {(verb: string, input: Event) => void} act
   */
  constructor(view, act) {
    const races = view.options.advanced || view.sandbox;
    const plays = view.you !== null && !view.replay;
    const offered = CONTROLS.filter(({ verb }) => plays && (races || verb === "toss"));
    this.#buttons = offered.map(({ verb, label, glyph, key, cue }) => {
      const button = trigger(
        { class: "toss-control", "aria-keyshortcuts": key, dataset: { verb } },
        (input) => act(verb, input),
        icon(glyph),
        el("b", null, label),
        cue && el("small", { "aria-hidden": true }, cue),
        keyCap(key),
      );
      return { verb, key: key.toLowerCase(), button };
    });
    this.element.append(...this.#buttons.map(({ button }) => button));
  }

  /** @param {string} key */
  verbFor(key) {
    return this.#buttons.find((control) => control.key === key)?.verb;
  }

  /** @param {string} verb */
  button(verb) {
    return this.#buttons.find((control) => control.verb === verb)?.button;
  }

  /**
   * @param {View} view
   * @param {number | null} acting
   */
  show(view, acting) {
    const due = view.options.show_due && view.phase !== "countdown" && view.turn === acting;
    this.button("toss")?.classList.toggle("due", Boolean(due));
    for (const { button } of this.#buttons) button.disabled = acting === null;
  }
}
