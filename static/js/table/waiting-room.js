/** A table that has not started: its host invites, visitors sit down, and all get ready. */

import { post } from "../lib/api.js";
import { copyLink } from "../lib/clipboard.js";
import { el, fill, find, icon } from "../lib/dom.js";
import { oneAtATime } from "../lib/toast.js";
import { keepOpen } from "../lobby/presence.js";
import { counted } from "./words.js";

/** @typedef {import("./types.js").View} View */

/**
 * @param {import("./types.js").Seat} seat
 * @param {number} number
 * @param {View} view
 */
function seatTile(seat, number, view) {
  const glyph = seat.open ? "hourglass-half" : seat.bot ? "robot" : "hat-wizard";
  const readiness = seat.ready ? [icon("check"), " Ready"] : "Not ready";
  return el(
    "li",
    { class: [seat.open && "open", view.real_time && seat.ready && "ready"] },
    icon(glyph),
    el("span", null, seat.reserved ? "Reserved" : seat.name, number === view.you && " (you)"),
    view.real_time && !seat.open && el("small", null, readiness),
  );
}

/**
 * What the table is waiting for.
 * @param {View} view
 */
function holdUp({ seats, you, real_time: realTime }) {
  const open = seats.filter((seat) => seat.open).length;
  if (open > 0) {
    // For a duel, the heading and the two seats have said it all.
    if (seats.length === 2 && !realTime) return "";
    const when = realTime ? "is full and everyone is ready" : "is full";
    return `${counted(open, "seat")} to fill. The match starts as soon as the table ${when}.`;
  }
  const late = seats.flatMap((seat, number) =>
    seat.ready ? [] : [number === you ? "you" : seat.name],
  );
  return `Waiting for ${new Intl.ListFormat("en-GB").format(late)} to get ready.`;
}

/** @param {View} view */
function isReady({ seats, you }) {
  return you !== null && Boolean(seats[you].ready);
}

/**
 * @param {string} selector
 * @param {() => Promise<void>} calls
 */
function onClick(selector, calls) {
  find(selector).addEventListener("click", oneAtATime(calls));
}

/**
 * @param {string} selector
 * @param {(fields: object) => Promise<void>} calls
 */
function onSubmit(selector, calls) {
  const form = /** @type {HTMLFormElement} */ (find(selector));
  const submit = oneAtATime(() => calls(Object.fromEntries(new FormData(form))));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
}

export class WaitingRoom {
  #room = find("#waiting-room");
  #ready = find("#ready");
  #title = find("#waiting-title").textContent;
  #waiting = true;

  /** @param {import("./connection.js").Connection} connection */
  constructor(connection) {
    const link = /** @type {HTMLInputElement} */ (find("#invite-link"));
    link.addEventListener("focus", () => link.select());
    find("#copy-link").addEventListener("click", () => copyLink(link));
    onSubmit("#join", async (fields) => {
      await post("session/");
      await post(`matches/${connection.latest.id}/join/`, fields);
      // A socket keeps the user that it opened with, so start again as the seated one.
      location.reload();
    });
    onSubmit("#fill", async (fields) => {
      await connection.call("fill", fields);
      this.#ready.focus();
    });
    onClick("#ready", () => connection.call("ready", { ready: !isReady(connection.latest) }));
    onClick("#cancel-table", () => connection.call("cancel"));
    onClick("#decline", async () => {
      await connection.call("cancel");
      location.assign("/");
    });
    onClick("#leave-table", async () => {
      await connection.call("leave");
      location.assign("/");
    });
    if (this.#room.hasAttribute("data-hosting")) {
      const id = find("#table").dataset.match ?? "";
      keepOpen(() => (this.#waiting ? [id] : []));
    }
  }

  /** @param {View} view */
  show(view) {
    this.#waiting = view.status === "waiting";
    this.#room.hidden = !this.#waiting;
    if (this.#room.hidden) return;
    const seated = view.you !== null;
    const full = !view.seats.some((seat) => seat.open);
    find("#waiting-title").textContent = full ? "The table is full" : this.#title;
    find("#hold-up").textContent = holdUp(view);
    find("#seated").hidden = !seated;
    find("#invite").hidden = full;
    find("#fill").hidden = !view.can_fill;
    find("#join").hidden = seated || full;
    this.#ready.hidden = !view.real_time;
    this.#ready.textContent = isReady(view) ? "Wait, I’m not ready" : "I’m ready";
    this.#ready.classList.toggle("primary", !isReady(view));
    fill(
      find(".seat-list"),
      view.seats.map((seat, number) => seatTile(seat, number, view)),
    );
  }
}
