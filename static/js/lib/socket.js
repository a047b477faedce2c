/** A websocket that reopens itself, and notices when it has died without closing. */

const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 10_000;
const QUIET_MS = 20_000;
const ANSWER_MS = 6000;
// The server refused who we are or what we asked for, so asking again would not help.
const FINAL_CODES = [4401, 4403, 4404];

/**
 * @typedef {object} SocketHooks
 * @property {() => string} path
 * @property {() => object} probe A message that the server always answers.
 * @property {(message: any, first: boolean) => void} onMessage
 * @property {() => void} onDrop
 */

export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  #heard = false;
  #failures = 0;
  #timer = 0;
  #hooks;

  /** @param {SocketHooks} hooks */
  constructor(hooks) {
    this.#hooks = hooks;
  }

  get live() {
    return this.#heard;
  }

  open() {
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + this.#hooks.path());
    this.#socket = socket;
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.#drop(!FINAL_CODES.includes(code));
    this.#after(QUIET_MS, () => this.#drop(true));
  }

  /** Find out now whether the line works, as after a phone wakes. */
  check() {
    if (this.live) this.ask(this.#hooks.probe());
    else if (!this.#socket) this.open();
  }

  /** @param {object} message */
  send(message) {
    this.#socket?.send(JSON.stringify(message));
  }

  /**
   * Send, and give the socket up if nothing comes back.
   * @param {object} message
   */
  ask(message) {
    this.send(message);
    this.#after(ANSWER_MS, () => this.#drop(true));
  }

  /** @param {any} message */
  #receive(message) {
    const first = !this.#heard;
    // A socket whose first message is an error is about to be closed.
    if (message.type !== "error") {
      this.#heard = true;
      this.#failures = 0;
    }
    if (this.#heard) this.#after(QUIET_MS, () => this.check());
    this.#hooks.onMessage(message, first);
  }

  /** @param {boolean} retry */
  #drop(retry) {
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#heard = false;
    clearTimeout(this.#timer);
    const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    // Spread out, so that a restarted server does not meet everybody at once.
    if (retry) this.#after(wait * (0.5 + Math.random() / 2), () => this.open());
    this.#hooks.onDrop();
  }

  /**
   * @param {number} ms
   * @param {() => void} action Replaces whatever was waiting.
   */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
