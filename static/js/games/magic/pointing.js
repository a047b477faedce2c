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
  const [{ verb = "pick" } = {}] = options;
  return [...selected.map(keyed), `.magic-buttons ${keyed(verb)}`];
}
