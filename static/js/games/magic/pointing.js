/** Where on the table an answer is given. */

import { seatId } from "./selection.js";

/** @import { Option } from "../../table/types.js" */

/** @param {string} key */
const keyed = (key) => `[data-focus="${CSS.escape(key)}"]`;

/**
 * The cards or players to select, and the button that then sends them.
 * @param {Option[]} options
 */
export function controlsFor(options) {
  const selected = options.flatMap(({ cards, seat }) =>
    seat === null ? cards.map(({ id }) => id) : [seatId(seat)],
  );
  const verb = options.at(0)?.verb ?? "pick";
  // Until the cards are selected, a pick's button means "none", and a cast's may be another spell's.
  const plain = !selected.length || !["pick", "cast"].includes(verb);
  return [...selected.map(keyed), ...(plain ? [`.magic-buttons ${keyed(verb)}`] : [])];
}
