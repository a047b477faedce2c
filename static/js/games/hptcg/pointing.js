/** Where on the table an answer is given. */

/** @import { Option } from "../../table/types.js" */

/** @param {string} key */
const keyed = (key) => `[data-offer][data-focus="${CSS.escape(key)}"]`;

/** @param {Option} option */
function controlOf({ id, verb, label, cards: [card], seat }) {
  if (verb === "draw" || verb === "end") return [`.duel-prompt [data-offer="${verb}"]`];
  // In the panel, an answer's button is known by its id, and a name's by the name.
  const buttons = [keyed(`option-${id}`), keyed(label)];
  if (!card) return seat === null ? buttons : [...buttons, keyed(`seat-${seat}`)];
  const drawn = `[data-offer][data-cards~="${CSS.escape(card.id)}"] .duel-card`;
  return [...buttons, keyed(card.name), drawn];
}

/** @param {Option[]} options */
export function controlsFor(options) {
  return options.length ? options.flatMap(controlOf) : ['[data-focus="confirm"]'];
}
