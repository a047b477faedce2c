/** The result screen's list of players, with what the match did to their ratings. */

import { get } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { attempt } from "../lib/toast.js";
import { playerName } from "./players.js";

/** @typedef {{seat: number, rating: number | null, provisional: boolean, change: number | null}} Rating */

const RETRY_MS = 5000;

/** @param {Rating} [standing] */
function figures(standing) {
  if (!standing || standing.rating === null || standing.change === null) return null;
  const { rating, provisional, change } = standing;
  const sign = change > 0 ? "+" : change < 0 ? "−" : "±";
  return el(
    "b",
    null,
    `${rating + change}${provisional ? "?" : ""} `,
    el("span", { class: [change > 0 && "up", change < 0 && "down"] }, sign + Math.abs(change)),
  );
}

/** @param {import("./types.js").View} view */
export function ratingChanges({ id, seats, rated }) {
  if (seats.filter((seat) => seat.username).length < 2) return null;
  const list = el("ul", { class: "result-players" });

  /** @param {Rating[]} ratings */
  function draw(ratings) {
    const rows = seats.map((seat, number) => {
      const standing = ratings.find((each) => each.seat === number);
      return seat.username && el("li", null, playerName(seat), figures(standing));
    });
    fill(list, rows);
  }

  async function load() {
    const { pending, seats: ratings } = await get(`matches/${id}/ratings/`);
    draw(ratings);
    if (pending) setTimeout(() => list.isConnected && attempt(load), RETRY_MS);
  }

  draw([]);
  if (rated) attempt(load);
  return list;
}
