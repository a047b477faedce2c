/** Keeps the user's live tables open for as long as somebody seems to be at the screen. */

import { post } from "../lib/api.js";

const RENEW_MS = 45_000;
// A tab that was left open is not a host who is there.
const IDLE_MS = 20 * 60_000;

/** @param {() => string[]} hosted The ids of the waiting tables that this page stands for. */
export function keepOpen(hosted) {
  let activeAt = Date.now();

  function renew() {
    if (Date.now() - activeAt > IDLE_MS) return;
    // A failure needs no message: the page hears if the table closes.
    for (const id of hosted()) post(`lobby/tables/${id}/renew/`).catch(() => {});
  }

  for (const type of ["pointerdown", "pointermove", "keydown"]) {
    addEventListener(type, () => (activeAt = Date.now()), { passive: true });
  }
  document.addEventListener("visibilitychange", () => {
    activeAt = Date.now();
    renew();
  });
  setInterval(renew, RENEW_MS);
  renew();
}
