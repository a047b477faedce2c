/** The player's other matches. It listens from the start, as the news may beat the table's load. */

import { el, icon } from "../lib/dom.js";

/** @import { View } from "./types.js" */

/** @type {string[]} */
let awaiting = [];

document.body.addEventListener("site:count", (event) => {
  awaiting = /** @type {CustomEvent} */ (event).detail.matches;
});

/** @param {View} view */
export function othersAwaiting(view) {
  return awaiting.filter((id) => id !== view.id).length;
}

/** @param {View} view */
export function nextMatchLink(view) {
  const link = { class: "button", href: `/next/?after=${view.id}` };
  return othersAwaiting(view) > 0 && el("a", link, "Next match", icon("arrow-right"));
}
