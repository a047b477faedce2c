/** A dealt table: draws each view at once, and turns presses into moves. */

import { el } from "../../lib/dom.js";
import { animate } from "../../table/motion.js";
import { Centre } from "./centre.js";
import { Controls } from "./controls.js";
import { Effects } from "./effects.js";
import { listenForKeys } from "./input.js";
import { Ring } from "./ring.js";
import { play } from "./sound.js";
import { Stopwatch } from "./stopwatch.js";
import { Strip } from "./strip.js";
import { verdict, whyIgnored, whyNot } from "./words.js";

/** @import { GameEvent, Table, View } from "../../table/types.js" */

const PRESSED = [{ scale: 0.92, filter: "brightness(1.4)", offset: 0 }];
/** @type {Record<string, number>} */
const SEAT_STEPS = { arrowleft: 1, arrowright: -1 };

export class Board {
  #stopwatch = new Stopwatch();
  /** The latest pick-up. @type {import("./words.js").Verdict | null} */
  #verdict = null;
  /** The seat that the viewer plays. Only in a sandbox does it change. */
  #seat;
  #table;
  #view;
  #ring;
  #centre;
  #effects;
  #controls;
  #strip;

  /**
   * @param {Table} table
   * @param {View} view
   */
  constructor(table, view) {
    this.#table = table;
    this.#view = view;
    this.#seat = view.sandbox ? (view.turn ?? view.you) : view.you;
    this.#ring = new Ring(table, view, {
      challenge: (target, input) => this.#act("challenge", input, target),
      playAs: (seat) => this.#playAs(seat),
    });
    this.#centre = new Centre(table);
    this.#effects = new Effects(table, this.#ring, this.#centre.pile);
    this.#controls = new Controls(view, (verb, input) => this.#act(verb, input));
    this.#strip = new Strip(table);
    const { trail, overlay } = this.#effects;
    const arena = [trail, this.#centre.element, this.#ring.element, overlay];
    this.element = el(
      "div",
      { class: "toss" },
      this.#strip.element,
      el("div", { class: "toss-arena" }, arena),
      this.#controls.element,
    );
    listenForKeys((key) => this.#actionFor(key));
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   */
  show(view, events) {
    if (this.#view.phase === "countdown" && view.phase === "play") play("go");
    if (view.race && !this.#view.race) play("race");
    this.#view = view;
    for (const event of events) {
      if (event.kind === "pick_up") this.#verdict = verdict(view, event);
      if (event.kind === "ignored") this.#strip.remark(whyIgnored(view, event));
    }
    this.element.dataset.phase = view.phase;
    this.#centre.show(view, this.#verdict);
    this.#ring.show(view, this.#acting);
    this.#controls.show(view, this.#acting);
    this.#strip.show(view, this.#acting, this.#verdict);
    this.#effects.show(view, events);
    this.#stopwatch.drawn(view);
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} history Of which only the last pick-up still shows.
   */
  showAfresh(view, history) {
    const pickUp = history.filter(({ kind }) => kind === "pick_up").at(-1);
    this.#verdict = pickUp ? verdict(view, pickUp) : null;
    this.#view = view;
    this.show(view, []);
  }

  /** The seat that presses act for: none for a spectator, after leaving, or once it is over. */
  get #acting() {
    const { status, seats, replay } = this.#view;
    const seat = replay ? null : this.#seat;
    return seat === null || status !== "playing" || seats[seat].resigned ? null : seat;
  }

  /** @param {string} why */
  refused(why) {
    this.#strip.remark(why);
  }

  /** @param {number} seat */
  #playAs(seat) {
    this.#seat = seat;
    this.show(this.#view, []);
  }

  /**
   * @param {string} key
   * @returns {import("./input.js").Press | undefined}
   */
  #actionFor(key) {
    if (key === "m") return () => this.#strip.toggleSound();
    const { sandbox, seats } = this.#view;
    const acting = this.#acting;
    if (acting === null) return undefined;
    if (key === "b" && seats[acting].stand_in) return () => this.#table.comeBack();
    const verb = this.#controls.verbFor(key);
    if (verb) return (input) => this.#act(verb, input);
    const target = this.#ring.targetAt(key);
    if (target !== undefined) return (input) => this.#act("challenge", input, target);
    if (!sandbox || !SEAT_STEPS[key]) return undefined;
    return () => this.#playAs((acting + SEAT_STEPS[key] + seats.length) % seats.length);
  }

  /**
   * @param {string} verb
   * @param {Event} input
   * @param {number} [target]
   */
  #act(verb, input, target) {
    const acting = this.#acting;
    if (acting === null) return;
    const { view, reactionMs } = this.#stopwatch.read(input);
    const option = view.decision?.options.find(
      (offer) =>
        offer.by === acting &&
        offer.verb === verb &&
        (target === undefined || offer.seat === target),
    );
    if (option) {
      void this.#table.choose([option.id], { version: view.version, reaction_ms: reactionMs });
    }
    const pressed =
      target === undefined ? this.#controls.button(verb) : this.#ring.challengeCard(target);
    if (pressed) void animate(pressed, PRESSED, { duration: 200 });
    if (!option) this.#strip.remark(whyNot(view, acting, verb, target));
    else if (verb === view.race?.kind) play(view.race.kind);
  }
}
