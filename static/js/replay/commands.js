/** What can be asked of a replay, and the keys that ask it. */

import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { shareLink } from "./link.js";

/** @import { Player } from "./player.js" */
/** @import { Timeline } from "./timeline.js" */
/** @typedef {{label: string, key: string, run: () => void}} Command */
/** @typedef {ReturnType<typeof commandsFor>} Commands */

export const SPEEDS = [0.5, 1, 2, 4];
/** @type {Record<string, string>} */
const KEY_CAPS = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };

/**
 * @param {Player} player
 * @param {Timeline} timeline
 */
export function commandsFor(player, timeline) {
  const { name } = timeline.chapter;
  /** @type {(label: string, key: string, run: () => void) => Command} */
  const command = (label, key, run) => ({ label, key, run });
  /** Taking the controls stops the playback. @type {typeof command} */
  const byHand = (label, key, run) =>
    command(label, key, () => {
      player.pause();
      run();
    });
  const shiftSpeed = (/** @type {number} */ by) => () =>
    player.setSpeed(SPEEDS[SPEEDS.indexOf(player.speed) + by] ?? player.speed);
  return {
    play: command("Play or pause", "Space", () => (player.playing ? player.pause() : player.play())),
    back: byHand("Previous move", "ArrowLeft", () => player.jump(player.move - 1)),
    on: byHand("Next move", "ArrowRight", () => player.step()),
    farBack: byHand(`Previous ${name}`, "ArrowUp", () =>
      player.jump(timeline.previousChapter(player.move)),
    ),
    farOn: byHand(`Next ${name}`, "ArrowDown", () => player.jump(timeline.nextChapter(player.move))),
    first: byHand("The deal", "Home", () => player.jump(0)),
    last: byHand("The end", "End", () => player.jump(timeline.last)),
    slower: command("Slower", "-", shiftSpeed(-1)),
    faster: command("Faster", "+", shiftSpeed(1)),
    link: byHand("Copy a link to this move", "C", () => shareLink(player.move, timeline)),
  };
}

/** @param {KeyboardEvent} event Whether whatever has the focus has its own use for the key. */
function isTaken({ target, key }) {
  if (document.querySelector("dialog[open]")) return true;
  if (!(target instanceof Element)) return false;
  return target.matches("select") || (key === " " && target.matches("button"));
}

/** @param {Commands} commands */
export function listenForKeys(commands) {
  const listener = (/** @type {KeyboardEvent} */ event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || isTaken(event)) return;
    const pressed = ({ " ": "space", "=": "+" })[event.key] ?? event.key.toLowerCase();
    const command = Object.values(commands).find(({ key }) => key.toLowerCase() === pressed);
    if (!command) return;
    event.preventDefault();
    // A game's table would move the focus with the arrows.
    event.stopPropagation();
    if (!event.repeat || command.key in KEY_CAPS) command.run();
  };
  document.addEventListener("keydown", listener, { capture: true });
}

/** @param {Commands} commands */
export function showKeys(commands) {
  const rows = Object.values(commands).flatMap(({ label, key }) => [
    el("dt", null, el("kbd", null, KEY_CAPS[key] ?? key)),
    el("dd", null, label),
  ]);
  openDialog({ title: "Keys", body: el("dl", { class: "replay-keys" }, rows) });
}
