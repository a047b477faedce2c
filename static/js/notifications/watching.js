/** Reads a match's notices while the player is at its page, so that they are not mailed. */

import { ApiError, post } from "../lib/api.js";

// A tab that has gone untouched for this long has been forgotten.
const ATTENTION_MS = 60_000;

const match = location.pathname.split("/")[2];
let touchedAt = Date.now();
let unread = false;

async function readIfWatching() {
  if (!unread || document.hidden || Date.now() - touchedAt > ATTENTION_MS) return;
  unread = false;
  try {
    await post("notifications/read/", { match });
  } catch (error) {
    // At worst the player gets an e-mail that they did not need.
    if (!(error instanceof ApiError)) throw error;
  }
}

function touched() {
  touchedAt = Date.now();
  readIfWatching();
}

function noticed() {
  unread = true;
  readIfWatching();
}

for (const type of ["pointerdown", "pointermove", "keydown", "wheel", "visibilitychange"]) {
  document.addEventListener(type, touched, { capture: true, passive: true });
}
document.body.addEventListener("site:connected", noticed);
document.body.addEventListener("site:notifications", (event) => {
  if (/** @type {CustomEvent} */ (event).detail.match === match) noticed();
});
