/** What to try after a first duel. */

import { el } from "../lib/dom.js";

const PLACES = [
  ["Play a full duel", "/new/hptcg/"],
  ["Find an opponent", "/lobby/"],
  ["Build a deck", "/decks/"],
  ["Read the rules", "/rules/hptcg/"],
];

export function whereNext() {
  const links = PLACES.map(([label, href]) => el("li", null, el("a", { href }, label)));
  return el("ul", { class: "where-next", "aria-label": "Where next" }, links);
}
