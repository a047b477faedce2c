/** The starting Character: showing it, and choosing it. */

import { openDialog } from "../../lib/dialog.js";
import { el, icon } from "../../lib/dom.js";
import { cardButton } from "./card-button.js";
import { openCard } from "./card-dialog.js";
import { Results } from "./results.js";

const STARTERS = "is:starting";
// A Character with no rules yet is offered only to someone who searches for it.
const OFFERED = `${STARTERS} is:playable`;

/** @param {import("./editor.js").Editor} editor */
export function chooseCharacter(editor) {
  const label = "Search Witches and Wizards";
  const input = el("input", { type: "search", "aria-label": label, placeholder: label });

  /** @param {import("../types.js").Face} face */
  function choose(face) {
    dialog.close();
    editor.learn([face]);
    editor.startWith(face.key);
  }

  const results = new Results(input, {
    query: () => (input.value.trim() ? `(${input.value}) ${STARTERS}` : OFFERED),
    enter: choose,
    picked: (face) => editor.announce(face.name),
    tile: (face) => el("li", null, cardButton("Start with", face, "fluid", () => choose(face))),
  });
  const dialog = openDialog({
    title: "Choose a starting Character",
    wide: true,
    className: "chooser",
    body: el("div", { class: "stack finder" }, input, results.element),
  });
  if (matchMedia("(pointer: fine)").matches) input.focus();
  results.search();
}

/** @param {import("./editor.js").Editor} editor */
export function characterSlot(editor) {
  const choosing = { dataset: { focus: "character" }, onclick: () => chooseCharacter(editor) };
  if (!editor.draft.character) {
    const props = { ...choosing, class: "button primary" };
    return el("button", props, icon("hat-wizard"), "Choose a starting Character");
  }
  const face = editor.face(editor.draft.character);
  const onclick = () => openCard(editor, face);
  return el(
    "div",
    { class: "starter" },
    cardButton("Read", face, "tiny", onclick),
    el("p", null, el("small", { class: "muted" }, "Starting Character"), el("b", null, face.name)),
    el("button", { ...choosing, class: "button", "aria-label": "Change Character" }, "Change"),
  );
}
