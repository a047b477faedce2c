/** The builder's card search, with its quick filters. */

import { emblem } from "../../games/hptcg/emblems.js";
import { el, fill, find } from "../../lib/dom.js";
import { cardButton } from "./card-button.js";
import { openCard } from "./card-dialog.js";
import { Results } from "./results.js";
import { stepper } from "./stepper.js";

const LESSONS = ["Care of Magical Creatures", "Charms", "Potions", "Quidditch", "Transfiguration"];
const TYPES = "Lesson Creature Spell Item Character Adventure Location Match".split(" ");
const QUANTITY = /^\s*([1-9]\d?)x\s+/i;

/**
 * @param {string} field
 * @param {string[]} values
 */
function anyOf(field, values) {
  return values.length ? `(${values.map((value) => `${field}:"${value}"`).join(" or ")})` : "";
}

/**
 * Buttons that each stay pressed.
 * @param {string} label
 * @param {string[]} names
 * @param {(name: string) => Node | string} look
 * @param {() => void} changed
 */
function chips(label, names, look, changed) {
  const buttons = names.map((name) => {
    const onclick = () => {
      chip.ariaPressed = String(chip.ariaPressed !== "true");
      changed();
    };
    const props = { class: "filter", "aria-pressed": false, title: name, onclick };
    const chip = el("button", props, look(name));
    return chip;
  });
  return {
    element: el("div", { class: "filters", role: "group", "aria-label": label }, buttons),
    chosen: () => names.filter((_, at) => buttons[at].ariaPressed === "true"),
  };
}

/** @param {import("./editor.js").Editor} editor */
export function mountSearch(editor) {
  const input = /** @type {HTMLInputElement} */ (find("#card-search"));
  const inFormat = /** @type {HTMLInputElement} */ (find("#in-format"));
  const lessons = chips("Lessons", LESSONS, emblem, () => results.search());
  const types = chips("Card types", TYPES, String, () => results.search());
  /** @type {WeakMap<Element, () => void>} */
  const updates = new WeakMap();

  function query() {
    const typed = input.value.replace(QUANTITY, "").trim();
    const filters = [anyOf("l", lessons.chosen()), anyOf("t", types.chosen())];
    if (inFormat.checked) filters.push(`f:${editor.format.key}`);
    const words = /\bor\b/i.test(typed) ? `(${typed})` : typed;
    return [words, ...filters].filter(Boolean).join(" ");
  }

  /** @param {import("../types.js").Face} face */
  function tile(face) {
    editor.learn([face]);
    const { element, update, onkeydown } = stepper(editor, "cards", face);
    const card = cardButton("Read", face, "fluid", () => openCard(editor, face));
    updates.set(element, update);
    return el("li", { onkeydown }, card, element);
  }

  const results = new Results(input, {
    query,
    tile,
    picked: (face) => editor.announce(face.name),
    enter(face, { shiftKey, altKey }) {
      // A phone's Enter key is how its keyboard is put away.
      if (matchMedia("(pointer: coarse)").matches) return input.blur();
      const copies = Number(input.value.match(QUANTITY)?.[1] ?? 1);
      const side = altKey && editor.hasSideboard ? "sideboard" : "cards";
      editor.add(side, face.key, shiftKey ? -copies : copies);
      input.select();
    },
  });
  fill(find("#filters"), lessons.element, types.element);
  fill(find("#results"), results.element);
  // On a phone, the results need the room between the box and the keyboard.
  input.addEventListener("input", () => find(".cards-pane").scrollIntoView());
  inFormat.addEventListener("change", () => results.search());

  let format = "";
  editor.watch(() => {
    for (const each of results.element.querySelectorAll(".stepper")) updates.get(each)?.();
    if (format === editor.draft.format) return;
    format = editor.draft.format;
    fill(find("#in-format-name"), editor.format.name);
    results.search();
  });
}
