/** Private notes. Each keystroke is kept in the browser until the server has it. */

import { ApiError, get, request } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { readStored, writeStored } from "./storage.js";

const QUIET_MS = 700;
const RETRY_MS = 5000;

/**
 * Both devices' work: their notes, then the lines of ours that they lack.
 * @param {string} base What both began from.
 * @param {string} ours
 * @param {string} theirs
 */
function merged(base, ours, theirs) {
  if (ours === base) return theirs;
  if (theirs === base) return ours;
  const known = new Set([...base.split("\n"), ...theirs.split("\n")]);
  const added = ours.split("\n").filter((line) => !known.has(line));
  return [theirs, ...added].filter(Boolean).join("\n");
}

export class Notes {
  #field = /** @type {HTMLTextAreaElement} */ (find("#notes textarea"));
  #status = find("#notes-status");
  /** What the server is known to hold. */
  #saved = { text: "", revision: 0 };
  /** Sent, but with no answer: the server may hold it. @type {string | null} */
  #sent = null;
  #timer = 0;
  #busy = false;
  #path;
  #key;

  /** @param {import("./types.js").View} view */
  constructor({ id, you }) {
    this.#path = `matches/${id}/notes/`;
    this.#key = `unsaved-notes:${id}:${you}`;
    const unsaved = readStored(this.#key);
    if (unsaved) {
      this.#saved = unsaved.saved;
      this.#sent = unsaved.sent;
      this.#field.value = unsaved.text;
    }
    this.#field.addEventListener("input", () => {
      this.#keep();
      this.#status.textContent = "Saving…";
      this.#syncIn(QUIET_MS);
    });
    document.addEventListener("visibilitychange", () => this.#sync(!document.hidden));
    addEventListener("online", () => this.#sync(true));
    this.#sync(true);
  }

  get #changed() {
    return this.#field.value !== this.#saved.text;
  }

  #keep() {
    const unsaved = { saved: this.#saved, sent: this.#sent, text: this.#field.value };
    writeStored(this.#key, this.#changed ? unsaved : null);
  }

  /**
   * @param {number} ms
   * @param {boolean} [fetching]
   */
  #syncIn(ms, fetching = false) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#sync(fetching), ms);
  }

  /** @param {boolean} fetching Whether another device may have written since. */
  async #sync(fetching) {
    if (this.#busy) return this.#syncIn(QUIET_MS, fetching);
    this.#busy = true;
    try {
      if (fetching) await this.#fetch();
      if (this.#changed) await this.#save();
      if (!this.#changed) this.#status.textContent = this.#report();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.#recover(error);
    } finally {
      this.#busy = false;
    }
  }

  async #fetch() {
    const theirs = await get(this.#path);
    const wasChanged = this.#changed;
    const base = theirs.text === this.#sent ? theirs.text : this.#saved.text;
    const text = merged(base, this.#field.value, theirs.text);
    // Setting the same value would still move the caret.
    if (text !== this.#field.value) this.#field.value = text;
    this.#field.disabled = false;
    this.#saved = theirs;
    // Otherwise what is stored may be another tab's.
    if (wasChanged) this.#keep();
  }

  async #save() {
    const notes = { text: this.#field.value, revision: this.#saved.revision };
    this.#sent = notes.text;
    this.#keep();
    this.#saved = await request("PUT", this.#path, notes, { keepalive: true });
    this.#sent = null;
    this.#keep();
  }

  #report() {
    const { maxLength, value } = this.#field;
    if (value.length >= maxLength) return `Saved. Notes hold at most ${maxLength} characters.`;
    return value ? "Saved" : "";
  }

  /** @param {ApiError} error */
  #recover({ code, status, message }) {
    if (code === "stale_revision") return this.#syncIn(0, true);
    this.#status.textContent = this.#changed ? `Kept on this device only. ${message}` : message;
    if (status === 0 || status === 429 || status >= 500) this.#syncIn(RETRY_MS, true);
  }
}
