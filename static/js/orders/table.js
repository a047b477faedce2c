/** Standing orders at the table: an entry in the menu, and a tag while any are in force. */

import { el, fill, find, icon } from "../lib/dom.js";
import { attempt } from "../lib/toast.js";
import { tableReady } from "../table/add-ons.js";
import { OrdersDialog } from "./dialog.js";

const GLYPH = "clipboard-list";

const table = await tableReady;
const { connection } = table;
const dialog = new OrdersDialog(connection);
const open = () => attempt(() => dialog.open());
const tag = el("button", {
  class: "tag",
  id: "orders-tag",
  "aria-haspopup": "dialog",
  hidden: true,
  onclick: open,
});

find("#match-tags").append(tag);
table.menuItems.push((view) =>
  view.orders ? { label: "Standing orders", glyph: GLYPH, run: open } : null,
);

table.latest.listen((view) => {
  const count = Object.keys(view.orders ?? {}).length;
  tag.hidden = count === 0;
  const words = count === 1 ? " standing order" : " standing orders";
  fill(tag, icon(GLYPH), ` ${count}`, el("span", { class: "label" }, words));
  tag.setAttribute("aria-label", `${count}${words}`);
  dialog.follow(view);
});

// Orders change without a new version, so the match's own socket does not tell other tabs.
document.body.addEventListener("site:orders", (event) => {
  const { match } = /** @type {CustomEvent} */ (event).detail;
  if (match === connection.latest.id) void connection.catchUp();
});
