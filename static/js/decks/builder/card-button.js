/** A card that can be pressed. It is a picture to a screen reader, which reads the label. */

import { drawCard } from "../../games/hptcg/card.js";
import { el } from "../../lib/dom.js";

/**
 * @param {string} verb
 * @param {import("../types.js").Face} face
 * @param {"tiny" | "fluid"} size
 * @param {() => void} onclick
 */
export function cardButton(verb, face, size, onclick) {
  const card = drawCard(face, { size });
  card.setAttribute("aria-hidden", "true");
  const label = el("span", { class: "visually-hidden" }, `${verb} ${face.name}`);
  return el("button", { class: "face", onclick }, label, card);
}
