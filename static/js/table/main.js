/** The match page's entry: loads the match, its cards and its game's table. */

import { ApiError, get } from "../lib/api.js";
import { el, fill, find } from "../lib/dom.js";
import { fetchMatch } from "./connection.js";
import { fetchBookmark } from "./recap.js";
import { Session } from "./session.js";

const { match = "", module = "" } = find("#table").dataset;
const loading = find("#loading");

try {
  const [game, { cards }, { view, events }] = await Promise.all([
    import(module),
    get(`matches/${match}/cards/`),
    fetchMatch(match),
  ]);
  new Session(game, cards, view, await fetchBookmark(view)).start(events);
} catch (error) {
  const cause = error instanceof ApiError ? error.message : "The table could not be loaded.";
  const retry = el(
    "button",
    { class: "button primary", onclick: () => location.reload() },
    "Try again",
  );
  fill(loading, el("p", null, `${cause} Your match is safe.`), retry);
  if (!(error instanceof ApiError)) throw error;
}
