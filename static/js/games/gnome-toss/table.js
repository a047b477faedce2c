/** The Gnome Toss table. */

import { Board } from "./board.js";
import { drawCard } from "./card.js";
import { summary } from "./summary.js";

/** @type {import("../../table/types.js").GameModule["mount"]} */
export function mount(root, table) {
  /** Made at the first view: until the deal, nobody has a Character. @type {Board | undefined} */
  let board;
  return {
    show(view, events, { afresh }) {
      if (!board) {
        board = new Board(table, view);
        root.append(board.element);
      }
      if (afresh) board.showAfresh(view, events);
      else board.show(view, events);
    },
    cardFace: (ref) => drawCard(table.faces[ref.key], { size: "full" }),
    summary,
    chapter: { name: "pile", numberOf: (view) => view.pile_number },
    refused: (text) => board?.refused(text),
  };
}
