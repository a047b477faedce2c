/** The address of a move. */

import { copyLink } from "../lib/clipboard.js";
import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";

/** @import { Timeline } from "./timeline.js" */

// Browsers limit how often a page may change its address.
const SETTLE_MS = 250;
let timer = 0;

/**
 * @param {string} address
 * @param {number} version
 */
function at(address, version) {
  const url = new URL(address, location.href);
  url.searchParams.set("version", String(version));
  return url.href;
}

export function linkedVersion() {
  return Number(new URLSearchParams(location.search).get("version"));
}

/** @param {number} version Kept by a reload, and by a change of viewpoint. */
export function keepPlace(version) {
  const other = document.querySelector("#other-view");
  if (other instanceof HTMLAnchorElement) other.href = at(other.href, version);
  clearTimeout(timer);
  timer = setTimeout(() => history.replaceState(null, "", at(location.href, version)), SETTLE_MS);
}

/**
 * @param {number} move
 * @param {Timeline} timeline
 */
export function shareLink(move, timeline) {
  const { version, sandbox } = timeline.frames[move].view;
  const value = at(location.pathname, version);
  const field = el("input", { type: "text", readonly: true, value, "aria-label": "Link" });
  const audience = sandbox
    ? "A sandbox is private, so only you can open it."
    : "Whoever opens it sees only what they could see during the match.";
  openDialog({
    title: move ? `Link to move ${move}` : "Link to the deal",
    body: [field, el("p", { class: "muted" }, audience)],
    className: "replay-link",
  });
  void copyLink(field);
}
