/** Offering, accepting and declining a rematch, on the result screen. */

import { get, post } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { attempt, oneAtATime } from "../lib/toast.js";

/** @param {import("./types.js").View} view */
export function rematchControls({ id, rematch, seats, you }) {
  const controls = el("div", { role: "status" });
  const onclick = oneAtATime(async () => {
    const next = await post(`matches/${id}/rematch/`);
    location.assign(`/matches/${next.id}/`);
  });

  /** @param {string} [news] */
  function showButton(news) {
    const label = seats.some((seat) => seat.open) ? "Try again" : "Rematch";
    const button = el("button", { class: "button primary large", onclick }, label);
    fill(controls, news && el("p", null, news), you !== null && button);
    if (news) button.focus();
  }

  /** @param {string} label */
  function showLink(label) {
    const href = `/matches/${rematch?.id}/`;
    fill(controls, el("a", { class: "button primary large", href }, label));
  }

  /** @param {{id: string, by: number}} offer */
  function showOffer(offer) {
    const decline = oneAtATime(async () => {
      await post(`matches/${offer.id}/cancel/`).catch((error) => {
        // A bigger table waits on without this player, who may have declined it already.
        if (error.status !== 403) throw error;
      });
      showButton("You declined the rematch.");
    });
    fill(
      controls,
      el(
        "div",
        { class: "rematch-offer" },
        el("p", null, `${seats[offer.by].name} offers a rematch.`),
        el(
          "div",
          { class: "button-row" },
          el("button", { class: "button primary", onclick }, "Accept rematch"),
          el("button", { class: "button", onclick: decline }, "Decline"),
        ),
      ),
    );
  }

  if (!rematch) {
    showButton();
    return controls;
  }
  // This match is not told what became of the offer, so ask the other.
  attempt(async () => {
    const next = await get(`matches/${rematch.id}/`);
    if (next.status === "finished") showButton();
    else if (next.you !== null) showLink("Go to the rematch");
    else if (you === null || next.status === "playing") showLink("Watch the rematch");
    // No seat is kept for a player who left or declined, so they have nothing to answer.
    else if (!next.seats[you].reserved) showLink("Go to the rematch");
    else showOffer(rematch);
  });
  return controls;
}
