/** Every page's socket. Each piece of news becomes the event `site:<type>` on the body. */

import { Socket } from "../lib/socket.js";
import { countTurns } from "./turns.js";

/**
 * @param {string} type
 * @param {object} detail
 */
function announce(type, detail) {
  document.body.dispatchEvent(new CustomEvent(`site:${type}`, { detail }));
}

const followers = document.querySelectorAll("[data-follow]");
const topics = new Set([...followers].map((element) => element.getAttribute("data-follow") ?? ""));
const query = new URLSearchParams([...topics].map((topic) => ["follow", topic]));

const socket = new Socket({
  path: () => `/ws/site/?${query}`,
  probe: () => ({ type: "ping" }),
  onMessage: ({ type, ...facts }, first) => {
    announce(type, facts);
    if (!first || type === "error") return;
    // Also the first time, since news may have come between the page and its socket.
    announce("connected", {});
    document.body.dataset.live = "true";
  },
  onDrop: () => (document.body.dataset.live = "false"),
});

function catchUp() {
  if (document.hidden) return;
  if (socket.live) socket.ask({ type: "sync" });
  else socket.check();
}

if (topics.size || document.querySelector("meta[name=signed-in]")) {
  countTurns((matches) => announce("count", { matches }));
  socket.open();
  document.addEventListener("visibilitychange", catchUp);
  window.addEventListener("online", catchUp);
}
