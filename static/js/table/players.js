/** The people at a table. */

import { el } from "../lib/dom.js";

/** @import { Seat, View } from "./types.js" */

/** @param {View} view */
export function hasCompany({ seats, you, sandbox }) {
  return !sandbox && seats.some((seat, number) => number !== you && !seat.bot);
}

/**
 * A name, which leads to the player's profile if they have one.
 * @param {Seat} seat
 */
export function playerName({ name, username }) {
  if (!username) return name;
  return el("a", { class: "player", href: `/players/${encodeURIComponent(username)}/` }, name);
}
