/** The result screen. */

import { openDialog } from "../lib/dialog.js";
import { el, fill, icon } from "../lib/dom.js";
import { nextMatchLink } from "./next-match.js";
import { outcome } from "./outcome.js";
import { ratingChanges } from "./ratings.js";
import { rematchControls } from "./rematch.js";

/** @typedef {import("./types.js").View} View */

const GLYPHS = { won: "trophy", lost: "heart-crack", level: "scale-balanced" };

/** @param {View} view */
export function wasDealt(view) {
  return Object.keys(view.seats[0].zones).length > 0;
}

export class ResultScreen {
  #body = el("div");
  #open = false;
  #seen = "";
  #reason = "";
  #summary;
  #sections;

  /**
   * @param {(view: View) => Node | null | undefined} summary What the game has to add.
   * @param {(view: View) => (Node | null)[]} sections What add-ons have to add.
   */
  constructor(summary, sections) {
    this.#summary = summary;
    this.#sections = sections;
  }

  /** @param {import("./types.js").GameEvent[]} events The `end` among them says why it ended. */
  hear(events) {
    this.#reason = events.find(({ kind }) => kind === "end")?.text ?? this.#reason;
  }

  /**
   * Opens when the match ends, and again if a rematch is offered.
   * @param {View} view
   */
  follow(view) {
    const news = `${view.status} ${view.rematch?.id}`;
    if (view.status === "finished" && news !== this.#seen) this.open(view);
    this.#seen = news;
  }

  /** @param {View} view */
  open(view) {
    const { mood, headline } = outcome(view);
    const summary = wasDealt(view) && this.#summary(view);
    fill(
      this.#body,
      el("div", { class: "result-emblem" }, icon(GLYPHS[mood])),
      el("p", null, this.#reason),
      summary,
      this.#sections(view),
      wasDealt(view) && ratingChanges(view),
      rematchControls(view),
      el(
        "div",
        { class: "button-row" },
        nextMatchLink(view),
        wasDealt(view) && el("a", { class: "button", href: `/matches/${view.id}/replay/` }, "Replay"),
        el("a", { class: "button", href: `/new/${view.game}/` }, "New match"),
        el("a", { class: "button", href: "/" }, "Home"),
      ),
    );
    if (this.#open) return;
    this.#open = true;
    const onClose = () => (this.#open = false);
    const className = `result ${mood}${summary ? " with-summary" : ""}`;
    openDialog({ title: headline, body: this.#body, className, onClose });
  }
}
