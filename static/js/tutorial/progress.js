/** Which hints have been read, and whether they are hidden. Kept in the browser. */

const STORE = "dueling-club.first-duel";

export class Progress {
  /** @type {string[]} */
  read = [];
  hidden = false;

  /** @param {string} match Another first duel starts from the beginning. */
  constructor(match) {
    this.match = match;
    try {
      const kept = JSON.parse(localStorage.getItem(STORE) ?? "{}");
      if (kept.match === match) Object.assign(this, kept);
    } catch {
      // Storage is blocked, so a reload repeats the explanations that still apply.
    }
  }

  /** @param {{read?: string[], hidden?: boolean}} changes */
  update(changes) {
    Object.assign(this, changes);
    try {
      localStorage.setItem(STORE, JSON.stringify(this));
    } catch {
      // As above.
    }
  }
}
