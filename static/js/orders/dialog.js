/** The dialog in which a player gives and cancels orders. Each change takes effect at once. */

import { get, request } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { el, icon } from "../lib/dom.js";
import { attempt, toast } from "../lib/toast.js";
import { changeDefaults, paceOf } from "./defaults.js";

/** @import { Dialog, View } from "../table/types.js" */

/**
 * @typedef {{key: string, title: string, help: string, warning: string | null,
 *   points: {key: string, text: string}[]}} Offered
 */
/** @typedef {Record<string, boolean | string>} Orders */

const MATCH_END = "match_end";
const INTRODUCTION =
  "An order answers for you at once, and your log says what it did. Your opponent is never shown your orders, but can notice that you were not waited for.";

export class OrdersDialog {
  /** @type {Dialog | null} */
  #dialog = null;
  /** @type {Map<Offered, {box: HTMLInputElement, until: HTMLSelectElement | null}>} */
  #controls = new Map();
  /** Changes are sent one at a time, in the order in which they were made. */
  #sending = Promise.resolve();
  #unsent = 0;
  #connection;

  /** @param {import("../table/connection.js").Connection} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  get #path() {
    return `matches/${this.#connection.latest.id}/orders/`;
  }

  async open() {
    /** @type {{orders: Orders, offered: Offered[]}} */
    const { orders, offered } = await get(this.#path);
    this.#dialog?.close();
    this.#controls.clear();
    const all = el("a", { href: "/account/orders/" }, "See your defaults");
    this.#dialog = openDialog({
      title: "Standing orders",
      className: "orders-dialog",
      body: [
        el("p", null, INTRODUCTION, " ", all, "."),
        ...offered.map((order) => this.#row(order)),
      ],
      actions: [
        { label: "Cancel all", run: () => this.#send("DELETE") },
        { label: "Make default", run: () => this.#makeDefault() },
      ],
      onClose: () => (this.#dialog = null),
    });
    this.#show(orders);
  }

  /** @param {View} view An order may have run out, or been changed in another tab. */
  follow({ orders }) {
    if (!orders) this.#dialog?.close();
    else if (this.#unsent === 0) this.#show(orders);
  }

  /** @param {Orders} orders */
  #show(orders) {
    for (const [{ key }, { box, until }] of this.#controls) {
      box.checked = key in orders;
      if (until && box.checked) until.value = String(orders[key]);
    }
  }

  /** @param {Offered} order */
  #row(order) {
    const { key, title, help, warning, points } = order;
    const send = () =>
      this.#send("PATCH", { orders: { [key]: box.checked && (until?.value ?? true) } });
    const box = el("input", { type: "checkbox", "aria-describedby": `${key}-help`, onchange: send });
    const options = points.map((point) => el("option", { value: point.key }, point.text));
    const until = points.length
      ? el("select", { "aria-label": "How long", onchange: () => box.checked && send() }, options)
      : null;
    this.#controls.set(order, { box, until });
    return el(
      "div",
      { class: "order" },
      el("label", { class: "check" }, box, title),
      el(
        "div",
        { id: `${key}-help` },
        el("p", { class: "muted" }, help),
        warning && el("p", { class: "order-warning" }, icon("eye"), " ", warning),
      ),
      until,
    );
  }

  /**
   * @param {string} method
   * @param {{orders: Orders}} [body]
   */
  #send(method, body) {
    this.#unsent++;
    this.#sending = this.#sending.then(async () => {
      await attempt(() => request(method, this.#path, body));
      await this.#connection.catchUp();
      this.#unsent--;
      this.follow(this.#connection.latest);
    });
  }

  async #makeDefault() {
    const view = this.#connection.latest;
    const chosen = [...this.#controls].map(([{ key }, { box, until }]) => [
      key,
      box.checked && (until?.value ?? MATCH_END) === MATCH_END,
    ]);
    if (await attempt(() => changeDefaults(view, { orders: Object.fromEntries(chosen) })))
      toast(`Your next ${paceOf(view)} matches of this game begin with your whole-match orders.`);
  }
}
