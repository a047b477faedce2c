/** The Hint button: says what the hard bot would do, and marks where to press. It never moves. */

import { ApiError, get, post } from "../lib/api.js";
import { el, fill, find } from "../lib/dom.js";
import { sleep } from "../lib/time.js";
import { toast } from "../lib/toast.js";
import { tableReady } from "../table/add-ons.js";
import { usingKeyboard } from "../table/input.js";
import { Marks } from "./marks.js";

/** @import { Decision } from "../table/types.js" */
/** @typedef {{ready: boolean, level: string, text: string, choose: string[]}} Hint */

const POLL_MS = 250;

const table = await tableReady;
const button = find("#hint-toggle");
const words = find("#hint");
const marks = new Marks(find("#table"));

/** The hint that is awaited or on show. A reply to any other is dropped. */
let asked = /** @type {{version: number} | null} */ (null);
let shownVersion = -1;

/** Null while the table is still catching up, when a hint would be about cards not yet in sight. */
function openDecision() {
  const { version, decision, can_hint: allowed } = table.connection.latest;
  return allowed && version === shownVersion ? decision : null;
}

function refresh() {
  const view = table.connection.latest;
  if (asked && asked.version !== view.version) putAway();
  button.hidden = !view.can_hint;
  // Not `disabled`, which would drop the keyboard's focus.
  button.ariaDisabled = String(!openDecision());
}

function putAway() {
  asked = null;
  button.ariaExpanded = "false";
  fill(words);
  marks.show([]);
}

/** @param {Decision} decision */
async function ask(decision) {
  const { id, version } = table.connection.latest;
  const mine = (asked = { version });
  button.ariaExpanded = "true";
  fill(words, "Thinking…");
  try {
    /** @type {Hint} */
    let hint = await post(`matches/${id}/hint/`, { version });
    while (!hint.ready && asked === mine) {
      await sleep(POLL_MS);
      if (asked === mine) hint = await get(`matches/${id}/hint/?version=${version}`);
    }
    if (asked === mine) show(hint, decision);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (asked !== mine) return;
    putAway();
    // A conflict means that the match has moved on, which the table is about to show.
    if (error.status !== 409) toast(error.message);
  }
}

/**
 * @param {Hint} hint
 * @param {Decision} decision
 */
function show({ level, text, choose }, decision) {
  const { game } = table;
  const options = choose.flatMap((id) => decision.options.filter((option) => option.id === id));
  const who = level === "hard" ? "Hard bot: " : "Hard is busy. Normal bot: ";
  fill(words, el("span", null, who, el("strong", null, game.words?.(text) ?? text)));
  const [first] = marks.show(game.controlsFor?.(options) ?? []);
  first?.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (usingKeyboard() && document.activeElement === button) first?.closest("button")?.focus();
}

button.addEventListener("click", () => {
  const decision = openDecision();
  if (asked) putAway();
  else if (decision) void ask(decision);
  else toast("A hint needs a decision of yours.");
});
document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && !document.querySelector("dialog[open]")) putAway();
});
table.latest.listen(refresh);
table.shown.listen(({ version }) => {
  shownVersion = version;
  refresh();
});
