/** Joins the hints to the page of a first duel. */

import { get } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { tableReady } from "../table/add-ons.js";
import { Coach } from "./coach.js";
import { Progress } from "./progress.js";
import { Scene } from "./scene.js";
import { whereNext } from "./where-next.js";

const table = await tableReady;
const { id, you } = table.connection.latest;

async function coachThePlayer() {
  const progress = new Progress(id);
  const coach = new Coach(progress);
  table.menuItems.push(() => ({
    label: progress.hidden ? "Show hints" : "Hide hints",
    glyph: "graduation-cap",
    run: () => coach.setHidden(!progress.hidden),
  }));
  table.resultSections.push(() => el("div", null, el("h3", null, "Where next?"), whereNext()));

  const { cards } = await get(`matches/${id}/cards/`);
  /** @type {import("../table/types.js").GameEvent[]} */
  let history = [];
  let shownVersion = -1;
  table.shown.listen((view, events) => {
    history = [...history, ...events];
    shownVersion = view.version;
    coach.show(new Scene(view, history, cards));
  });
  // A move takes a while to unfold on the table, and the last hint must not outstay it.
  table.latest.listen((view) => {
    if (view.version <= shownVersion) return;
    if (view.turn === you || view.result) coach.stopPointing();
    else coach.show(new Scene(view, history, cards));
  });
}

if (you !== null) await coachThePlayer();
