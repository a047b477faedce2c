/** Moves a running playtest's bar with the site's news, and has htmx fetch its results. */

const panel = /** @type {HTMLElement} */ (document.getElementById("progress"));
const bar = /** @type {HTMLProgressElement} */ (document.getElementById("progress-bar"));
const count = /** @type {HTMLElement} */ (document.getElementById("played"));
const ending = /** @type {HTMLElement} */ (document.getElementById("ending"));
const results = /** @type {HTMLElement} */ (document.getElementById("results"));

/**
 * News and fetched results can overtake each other, so the bar only goes forward.
 * @param {number} played
 */
function advance(played) {
  bar.value = Math.max(bar.value, played);
  count.textContent = bar.value.toLocaleString("en-GB");
}

document.body.addEventListener("site:playtest", (event) => {
  const { id, played, status } = /** @type {CustomEvent} */ (event).detail;
  if (id !== panel.dataset.playtest) return;
  advance(played);
  results.dispatchEvent(new Event(status === "running" ? "progress" : "ended"));
});

// Once it has ended, a reconnection must not fold up a table that is being read.
results.addEventListener("htmx:beforeRequest", (event) => {
  if (panel.hidden) event.preventDefault();
});

results.addEventListener("htmx:afterSwap", () => {
  const { played, status } = /** @type {HTMLElement} */ (results.firstElementChild).dataset;
  advance(Number(played));
  if (status === "running") return;
  if (panel.contains(document.activeElement)) results.focus({ preventScroll: true });
  panel.hidden = true;
  ending.textContent = `The playtest ${status === "finished" ? "has finished" : "was cancelled"}.`;
});

// It was deleted, or its deck was: the page itself says so.
results.addEventListener("htmx:responseError", (event) => {
  if (/** @type {CustomEvent} */ (event).detail.xhr.status === 404) location.reload();
});

export {};
