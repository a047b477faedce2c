/** The replay page's entry: loads a finished match's frames, and shows them on its game's table. */

import { ApiError, get } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { el, fill, find } from "../lib/dom.js";
import { toast } from "../lib/toast.js";
import { wasDealt } from "../table/result.js";
import { commandsFor, listenForKeys, showKeys } from "./commands.js";
import { fetchFrames } from "./frames.js";
import { keepPlace, linkedVersion } from "./link.js";
import { MoveList } from "./move-list.js";
import { Player } from "./player.js";
import { Timeline } from "./timeline.js";
import { mountTransport } from "./transport.js";

/** @import { CardRef, Face, GameModule, GameTable, View } from "../table/types.js" */

const root = find("#table");
const loading = find("#loading");
/** @type {View} */
const last = JSON.parse(find("#last-view").textContent ?? "");

/**
 * @param {GameModule} module
 * @param {Record<string, Face>} faces
 * @param {import("./frames.js").Frame[]} frames
 */
function start(module, faces, frames) {
  const refuse = async () => false;
  const nameOf = (/** @type {CardRef} */ ref) => game.cardName?.(ref) ?? ref.name;
  /** @type {GameTable} */
  const game = module.mount(root, {
    faces,
    choose: refuse,
    takeBack: refuse,
    comeBack: refuse,
    configure: refuse,
    setting: () => undefined,
    remember: () => {},
    clockFor: () => el("span", { hidden: true }),
    inspect: (ref) =>
      openDialog({ title: nameOf(ref), body: game.cardFace(ref), className: "inspector" }),
    now: () => player.now(),
    pause: (ms) => player.beat(ms),
    toast,
    openDialog,
  });
  const timeline = new Timeline(frames, last, game.chapter);
  /** @type {Player} */
  const player = new Player(timeline, game.show);
  const commands = commandsFor(player, timeline);
  document.body.dataset.status = last.status;
  mountTransport(find("#transport"), player, timeline, commands);
  new MoveList(player, timeline, nameOf);
  listenForKeys(commands);
  find("#keys").addEventListener("click", () => showKeys(commands));
  player.addEventListener("change", () => {
    const { version } = timeline.frames[player.move].view;
    Object.assign(root.dataset, { version, idle: !player.busy && !player.playing });
    keepPlace(version);
  });
  player.jump(timeline.moveAt(linkedVersion()));
}

async function load() {
  try {
    const [module, { cards }, { frames }] = await Promise.all([
      import(root.dataset.module ?? ""),
      get(`matches/${last.id}/cards/`),
      fetchFrames(last),
    ]);
    loading.remove();
    start(module, cards, frames);
  } catch (error) {
    const cause = error instanceof ApiError ? error.message : "The replay could not be loaded.";
    const retry = el("a", { class: "button primary", href: location.href }, "Try again");
    fill(loading, el("p", null, cause), retry);
    root.before(loading);
    if (!(error instanceof ApiError)) throw error;
  }
}

if (wasDealt(last)) await load();
else fill(loading, "This match ended before the deal, so there is nothing to replay.");
