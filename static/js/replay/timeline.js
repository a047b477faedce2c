/** The moves of a finished match, and where its turns begin. */

import { wasDealt } from "../table/result.js";

/** @import { Chapter, View } from "../table/types.js" */
/** @import { Frame } from "./frames.js" */

/** @type {Chapter} */
const TURNS = { name: "turn", numberOf: (view) => view.turn_number };

export class Timeline {
  /** The deal, and then each move. @type {Frame[]} */
  frames;

  /**
   * @param {Frame[]} frames
   * @param {View} last The finished match, which takes the last frame's place to show its result.
   * @param {Chapter} [chapter]
   */
  constructor(frames, last, chapter = TURNS) {
    const dealt = frames.filter(({ view }) => wasDealt(view));
    // An offer of a rematch comes after the end, and is no part of the game.
    const end = dealt.findIndex(({ events }) => events.some(({ kind }) => kind === "end"));
    this.frames = dealt.slice(0, end + 1 || dealt.length).map((frame, index, { length }) => {
      const view = index === length - 1 ? { ...last, version: frame.view.version } : frame.view;
      return { ...frame, view: { ...view, replay: true } };
    });
    this.chapter = chapter;
    this.last = this.frames.length - 1;
  }

  /** @param {number} move */
  chapterAt(move) {
    return this.chapter.numberOf(this.frames[move].view);
  }

  /** @param {number} move */
  #opensChapter(move) {
    return move === 0 || this.chapterAt(move) !== this.chapterAt(move - 1);
  }

  /** @param {number} move */
  nextChapter(move) {
    do move += 1;
    while (move < this.last && !this.#opensChapter(move));
    return Math.min(move, this.last);
  }

  /** @param {number} move The start of its own turn, or else of the one before. */
  previousChapter(move) {
    do move -= 1;
    while (move > 0 && !this.#opensChapter(move));
    return Math.max(move, 0);
  }

  /**
   * Links name a version, since viewers who saw different things count moves differently.
   * @param {number} version
   */
  moveAt(version) {
    return Math.max(this.frames.filter(({ view }) => view.version <= version).length - 1, 0);
  }

  /** @param {number} move */
  eventsUpTo(move) {
    return this.frames.slice(0, move + 1).flatMap(({ events }) => events);
  }
}
