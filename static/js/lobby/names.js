/** Suggests players in the new-match form's name field. */

import { get } from "../lib/api.js";
import { el, fill, find } from "../lib/dom.js";

const PAUSE_MS = 150;

const field = /** @type {HTMLInputElement} */ (find("#id_name"));
let timer = 0;

async function suggest() {
  const q = field.value;
  /** @type {{names: string[]} | null} */
  const found = await get(`lobby/names/?${new URLSearchParams({ q })}`).catch(() => null);
  if (!found || q !== field.value) return;
  fill(
    find("#names"),
    found.names.map((value) => el("option", { value })),
  );
}

field.addEventListener("focus", suggest);
field.addEventListener("input", () => {
  clearTimeout(timer);
  timer = window.setTimeout(suggest, PAUSE_MS);
});
