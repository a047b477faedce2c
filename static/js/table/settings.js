/** A player's table settings, kept in the browser. */

import { el } from "../lib/dom.js";
import { readStored, writeStored } from "./storage.js";

const STORE = "dueling-club.settings";

/** @type {Record<string, {label: string, scale: number}>} */
const PACES = {
  relaxed: { label: "Relaxed", scale: 1.6 },
  normal: { label: "Normal", scale: 1 },
  quick: { label: "Quick", scale: 0.5 },
  instant: { label: "Instant", scale: 0 },
};

export class Settings {
  /** @type {Record<string, any>} */
  #values = { ...readStored(STORE) };
  #onChange;
  /** The game's own switches. @type {import("./types.js").Setting[]} */
  switches = [];

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @param {string} key */
  get(key) {
    return this.#values[key] ?? this.switches.find((setting) => setting.key === key)?.default;
  }

  get timeScale() {
    return this.#pace.scale;
  }

  get #pace() {
    return PACES[this.#values.pace] ?? PACES.normal;
  }

  /** @param {{paced: boolean}} game */
  form({ paced }) {
    const paces = Object.entries(PACES).map(([key, pace]) => {
      const onchange = () => this.set("pace", key);
      const radio = el("input", {
        type: "radio",
        name: "pace",
        checked: pace === this.#pace,
        onchange,
      });
      return el("label", { class: "choice" }, radio, pace.label);
    });
    const switches = this.switches.map(({ key, label }) => {
      const onchange = () => this.set(key, !this.get(key));
      const box = el("input", { type: "checkbox", checked: Boolean(this.get(key)), onchange });
      return el("label", { class: "check" }, box, label);
    });
    return el(
      "div",
      null,
      paced &&
        el("fieldset", null, el("legend", null, "Pace"), el("div", { class: "choices" }, paces)),
      switches.length > 0 && el("fieldset", null, el("legend", null, "At the table"), switches),
    );
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  set(key, value) {
    this.#values[key] = value;
    writeStored(STORE, { ...readStored(STORE), [key]: value });
    this.#onChange();
  }
}
