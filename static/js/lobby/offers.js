/** What htmx leaves to do in a live list of tables or challenges. */

import { post } from "../lib/api.js";
import { attempt, toast } from "../lib/toast.js";
import { keepOpen } from "./presence.js";

function hosted() {
  const rows = document.querySelectorAll("[data-hosting]");
  return [...rows].map((row) => row.getAttribute("data-hosting") ?? "");
}

keepOpen(hosted);

// A live match will not wait for its host to notice it.
document.body.addEventListener("site:challenges", (event) => {
  const { joined } = /** @type {CustomEvent} */ (event).detail;
  if (hosted().includes(joined)) location.assign(`/matches/${joined}/`);
});

document.addEventListener("click", async ({ target }) => {
  const button = target instanceof Element && target.closest("[data-cancel]");
  if (!button || button.ariaDisabled) return;
  button.ariaDisabled = "true";
  const id = button.getAttribute("data-cancel");
  if (await attempt(() => post(`matches/${id}/cancel/`))) {
    toast(button.closest(".incoming") ? "Declined." : "Withdrawn.");
  }
  // The socket may be down.
  document.body.dispatchEvent(new CustomEvent("site:challenges", { detail: {} }));
});

// htmx gives the focus back by id. If that row has gone, the list itself takes it.
for (const list of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".offers"))) {
  let hadFocus = false;
  list.addEventListener("htmx:beforeSwap", () => {
    hadFocus = list.contains(document.activeElement);
  });
  list.addEventListener("htmx:afterSwap", () => {
    if (hadFocus && !list.contains(document.activeElement)) list.focus({ preventScroll: true });
  });
}
