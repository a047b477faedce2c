/** The duel as a hint asks about it: what is on the table, what can be done, what has happened. */

/** @import { CardRef, Face, GameEvent, View } from "../table/types.js" */

export class Scene {
  /**
   * @param {View} view
   * @param {GameEvent[]} history
   * @param {Record<string, Face>} faces
   */
  constructor(view, history, faces) {
    this.view = view;
    this.history = history;
    this.faces = faces;
    this.you = view.you ?? 0;
    this.mine = view.seats[this.you];
    this.theirs = view.seats[1 - this.you];
    this.turnsBegun = history.filter(({ kind, seat }) => kind === "turn" && seat === this.you).length;
    this.thisTurn = history.slice(history.map(({ kind }) => kind).lastIndexOf("turn"));
    /** Whether the learner has yet to do anything this turn. */
    this.isFresh = this.thisTurn.every(({ version }) => version === this.thisTurn[0].version);
  }

  /**
   * @param {CardRef | null | undefined} card
   * @param {string} type
   */
  is(card, type) {
    return Boolean(card && this.faces[card.key].types.includes(type));
  }

  /**
   * @param {string} verb
   * @param {string} type
   * @returns {CardRef[]} The cards of a type that the learner could do this with, dearest first.
   */
  offered(verb, type) {
    const options = (this.view.decision?.options ?? []).filter((option) => option.verb === verb);
    const cards = options.map(({ cards }) => cards[0]).filter((card) => this.is(card, type));
    return cards.sort((a, b) => (this.faces[b.key].cost ?? 0) - (this.faces[a.key].cost ?? 0));
  }

  /** A Lesson that can be played: for choice, of a kind that is not yet in play. */
  get nextLesson() {
    const had = this.mine.zones.play.cards.map(({ key }) => key);
    const lessons = this.offered("play", "Lesson");
    return lessons.find(({ key }) => !had.includes(key)) ?? lessons.at(0);
  }

  /**
   * @param {import("../table/types.js").Seat} seat
   * @param {string} type
   */
  inPlay(seat, type) {
    return seat.zones.play.cards.find((card) => this.is(card, type));
  }

  /**
   * The last card of a type that the learner did this with.
   * @param {string} kind
   * @param {string} type
   */
  did(kind, type, events = this.history) {
    const own = events.filter((event) => event.kind === kind && event.seat === this.you);
    return own.filter(({ source }) => this.is(source, type)).at(-1)?.source;
  }

  /**
   * The latest blow of a Creature to one player's deck, since the learner last ended a turn.
   * @param {number} victim
   */
  creatureHit(victim) {
    const turns = this.history.flatMap(({ kind }, index) => (kind === "turn" ? [index] : []));
    const hits = this.history
      .slice(turns.at(-2) ?? 0)
      .filter(({ kind, seat, data }) => kind === "damage" && seat === victim && !data.target);
    return hits.filter(({ source }) => this.is(source, "Creature")).at(-1);
  }
}
