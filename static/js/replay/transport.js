/** The bar under the table: the slider and the buttons. */

import { el, fill, icon } from "../lib/dom.js";
import { SPEEDS } from "./commands.js";

/** @import { Command, Commands } from "./commands.js" */
/** @import { Player } from "./player.js" */
/** @import { Timeline } from "./timeline.js" */

/**
 * @param {Command} command
 * @param {string} glyph
 */
function control({ label, key, run }, glyph) {
  const names = { "aria-label": label, title: label, "aria-keyshortcuts": key };
  return el("button", { class: "button quiet", onclick: run, ...names }, icon(glyph));
}

/**
 * @param {HTMLElement} root
 * @param {Player} player
 * @param {Timeline} timeline
 * @param {Commands} commands
 */
export function mountTransport(root, player, timeline, commands) {
  const slider = el("input", { type: "range", min: 0, max: timeline.last, "aria-label": "Move" });
  slider.addEventListener("input", () => {
    const move = slider.valueAsNumber;
    player.pause();
    player.jump(move);
  });
  const speed = el(
    "select",
    { "aria-label": "Speed", onchange: () => player.setSpeed(Number(speed.value)) },
    SPEEDS.map((value) => el("option", { value }, `${value}×`)),
  );
  const place = el("span", { class: "replay-place", "aria-hidden": true });
  const back = [control(commands.farBack, "backward-fast"), control(commands.back, "backward-step")];
  const on = [control(commands.on, "forward-step"), control(commands.farOn, "forward-fast")];
  const play = control(commands.play, "play");
  play.className = "button primary";
  fill(
    root,
    el("div", { class: "replay-track" }, slider, place),
    el("div", { class: "replay-buttons" }, speed, back, play, on, control(commands.link, "link")),
  );
  root.hidden = false;

  player.addEventListener("change", () => {
    const { move, playing } = player;
    const chapter = `${timeline.chapter.name} ${timeline.chapterAt(move)}`;
    slider.value = String(move);
    slider.ariaValueText = `Move ${move} of ${timeline.last}, ${chapter}`;
    place.textContent = `${chapter} · ${move} / ${timeline.last}`;
    speed.value = String(player.speed);
    play.ariaLabel = play.title = playing ? "Pause" : "Play";
    // Not replaced: a press that began on the old icon would be lost.
    play.firstElementChild?.classList.toggle("fa-play", !playing);
    play.firstElementChild?.classList.toggle("fa-pause", playing);
    // Not `disabled`, which would drop the keyboard's focus.
    for (const button of back) button.ariaDisabled = String(move === 0);
    for (const button of on) button.ariaDisabled = String(move === timeline.last);
  });
}
