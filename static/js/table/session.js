/** One open match: joins the connection, the pacer and the frame to a game's table. */

import { openDialog } from "../lib/dialog.js";
import { find } from "../lib/dom.js";
import { sleep } from "../lib/time.js";
import { attempt, toast } from "../lib/toast.js";
import { AddOns, admit } from "./add-ons.js";
import { Clock } from "./clock.js";
import { Connection } from "./connection.js";
import { Log } from "./log.js";
import { openMenu } from "./menu.js";
import { Pacer } from "./pacer.js";
import { Recap } from "./recap.js";
import { ResultScreen, wasDealt } from "./result.js";
import { Settings } from "./settings.js";
import { Banner, showLink } from "./status.js";
import { Strip } from "./strip.js";
import { openTalk } from "./talk.js";
import { WaitingRoom } from "./waiting-room.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").GameEvent} GameEvent */

const RETRY_MS = 700;
const LAST_LOOK_MS = 1200;
const DOUBLE_CLICK_PX = 24;

export class Session {
  #root = find("#table");
  #log = new Log(
    (ref) => this.#inspect(ref),
    (ref) => this.#nameOf(ref),
  );
  /** @type {ResultScreen} */
  #result = new ResultScreen(
    (view) => this.#game.summary?.(view),
    (view) => this.#addOns.resultSections.map((section) => section(view)),
  );
  #settings = new Settings(() => this.#redraw());
  /** The version whose question has been answered, while the reply is awaited. */
  #answered = -1;
  /** @type {Pacer} */
  #pacer = new Pacer({
    show: (view, events, how) => this.#show(view, events, how),
    timeScale: () => (this.#shown.real_time ? 1 : this.#settings.timeScale),
    urgent: () => this.#clock.isLow(this.#shown.you),
    onChange: () => this.#reportProgress(),
  });
  #strip = new Strip();
  #drawn = false;
  #talking = false;
  #shown;
  #connection;
  #clock;
  #banner;
  #waitingRoom;
  #addOns;
  #recap;
  #game;

  /**
   * @param {import("./types.js").GameModule} module
   * @param {Record<string, import("./types.js").Face>} faces
   * @param {View} view
   * @param {number} bookmark The version at which the viewer left off.
   */
  constructor(module, faces, view, bookmark) {
    this.#shown = view;
    this.#connection = new Connection(view, {
      onUpdate: (next, events) => this.#receive(next, events),
      onLink: showLink,
    });
    this.#clock = new Clock(view, () => {
      this.#connection.checkClock(this.#clock.now());
      this.#refreshFrame();
    });
    this.#recap = new Recap(view.id, bookmark, {
      present: (next, events) => this.#present(next, events),
      recount: (updates) => this.#pacer.recount(updates),
      wanted: () => this.#settings.timeScale > 0,
    });
    this.#banner = new Banner(this.#connection, this.#clock);
    this.#waitingRoom = new WaitingRoom(this.#connection);
    this.#game = module.mount(this.#root, {
      faces,
      choose: (choose, extra) =>
        this.#answer((version) => this.#connection.move({ version, choose, ...extra })),
      takeBack: () => this.#answer((version) => this.#connection.call("take-back", { version })),
      comeBack: () => attempt(() => this.#connection.call("back")),
      inspect: (ref) => this.#inspect(ref),
      setting: (key) => this.#settings.get(key),
      remember: (key, value) => this.#settings.set(key, value),
      configure: (settings) => attempt(() => this.#connection.call("settings", { settings })),
      clockFor: (seat) => this.#clock.dial(seat),
      now: () => this.#clock.now(),
      pause: (ms) => this.#pacer.pause(ms),
      toast,
      openDialog,
    });
    this.#addOns = new AddOns(this.#connection, this.#game);
    this.#settings.switches = this.#game.settings ?? [];
  }

  /** @param {GameEvent[]} history */
  start(history) {
    find("#menu").addEventListener("click", () => openMenu(this.#addOns, this.#settings));
    for (const skip of ["#skip", "#skip-recap"]) {
      find(skip).addEventListener("click", () => this.#pacer.hurry());
    }
    document.body.addEventListener("site:count", () => this.#refreshFrame());
    find("#show-result").addEventListener("click", () => this.#result.open(this.#shown));
    if (!this.#shown.real_time) this.#guardDoubleClicks();
    this.#receive(this.#shown, history);
    this.#connection.open();
    admit(this.#addOns);
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   */
  #receive(view, events) {
    this.#clock.follow(view);
    this.#addOns.latest.tell(view, events);
    this.#recap.receive(view, events);
    this.#refreshFrame();
    if (!this.#talking && view.you !== null && wasDealt(view)) {
      this.#talking = true;
      openTalk(view);
    }
  }

  #refreshFrame() {
    const state = { now: this.#clock.now(), recapping: this.#pacer.recapping };
    this.#strip.show(this.#connection.latest, state);
    this.#banner.refresh();
  }

  #redraw() {
    if (!this.#recap.holding) this.#present(this.#connection.latest, [], { animate: false });
  }

  /**
   * A real-time view waits for nothing: any delay would count against the player's reactions.
   * @param {View} view
   * @param {GameEvent[]} events
   * @param {{animate: boolean}} [how]
   */
  #present(view, events, { animate } = { animate: this.#drawn }) {
    if (!view.real_time) this.#pacer.push(view, events, { animate });
    else this.#show(view, events, { animate: animate && !document.hidden }).catch(reportError);
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   * @param {{animate: boolean}} how
   */
  async #show(view, events, how) {
    // The first view comes with the whole history, which is for the log and not to be acted out.
    const acted = this.#drawn ? events : [];
    if (!this.#drawn) find("#loading").remove();
    this.#drawn = true;
    this.#shown = view;
    this.#root.hidden = !wasDealt(view);
    document.body.dataset.status = view.status;
    find("#watching").hidden = view.you !== null || view.status !== "playing";
    this.#waitingRoom.show(view);
    this.#result.hear(events);
    this.#log.add(events, view.you);
    this.#reportProgress();
    try {
      if (wasDealt(view)) await this.#game.show(view, acted, how);
      // Players are still hammering the controls, and would dismiss the result unread.
      if (view.real_time && acted.some(({ kind }) => kind === "end")) await sleep(LAST_LOOK_MS);
    } finally {
      if (view === this.#shown) {
        this.#root.dataset.version = String(view.version);
        find("#show-result").hidden = view.status !== "finished";
        this.#result.follow(view);
        this.#recap.saw(view);
      }
      this.#addOns.shown.tell(view, events);
    }
  }

  /** @param {(version: number) => Promise<void>} send */
  async #answer(send) {
    const { version, real_time: realTime } = this.#shown;
    if (realTime) return attempt(() => send(version), (text) => this.#game.refused?.(text));
    if (version === this.#answered || version < this.#connection.latest.version) return false;
    this.#answered = version;
    this.#reportProgress();
    if (await attempt(() => send(version))) return true;
    this.#recover(version);
    return false;
  }

  /** @param {number} version One whose answer was refused or lost, to be asked again. */
  async #recover(version) {
    await this.#connection.catchUp();
    // A table that moves by itself will try again at once, so do not let it spin.
    await sleep(RETRY_MS);
    if (this.#answered === version) this.#answered = -1;
    this.#redraw();
  }

  #reportProgress() {
    const busy = this.#pacer.busy || this.#recap.holding;
    this.#root.dataset.idle = String(!busy && this.#answered !== this.#shown.version);
    this.#refreshFrame();
    find("#skip").hidden = this.#pacer.behind < 2 || this.#strip.offersSkip;
  }

  /** The reply can come between the halves of a double click. The second must not answer it. */
  #guardDoubleClicks() {
    let last = { version: NaN, x: 0, y: 0 };
    const guard = (/** @type {MouseEvent} */ event) => {
      const { x, y, detail } = event;
      const repeat = detail === 2 && Math.hypot(x - last.x, y - last.y) < DOUBLE_CLICK_PX;
      if (repeat && last.version === this.#answered) {
        event.stopPropagation();
        event.preventDefault();
      }
      last = { version: this.#shown.version === this.#answered ? NaN : this.#shown.version, x, y };
    };
    document.addEventListener("click", guard, { capture: true });
  }

  /** @param {import("./types.js").CardRef} ref */
  #nameOf(ref) {
    return this.#game.cardName?.(ref) ?? ref.name;
  }

  /** @param {import("./types.js").CardRef} ref */
  #inspect(ref) {
    openDialog({
      title: this.#nameOf(ref),
      body: this.#game.cardFace(ref),
      className: "inspector",
    });
  }
}
