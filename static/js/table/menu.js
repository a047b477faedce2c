/** The table's menu: what a player can do besides move, and the settings. */

import { openDialog } from "../lib/dialog.js";
import { el, icon } from "../lib/dom.js";
import { attempt } from "../lib/toast.js";
import { nextMatchLink } from "./next-match.js";
import { playerName } from "./players.js";
import { counted } from "./words.js";

/** @typedef {import("./connection.js").Connection} Connection */
/** @typedef {import("./add-ons.js").MenuItem} MenuItem */

const RESIGNING = { label: "Resign", title: "Resign this match?", body: "This cannot be undone." };
const ABORTING = {
  label: "Abort",
  title: "Abort this match?",
  body: "It has hardly begun, so it will end with no result.",
};
const LEAVING = {
  label: "Leave",
  title: "Leave this game?",
  body: "A bot will play your cards to the end, and you cannot take them back.",
};
const OFFERING = {
  label: "Offer a draw",
  title: "Offer a draw?",
  body: "The match goes on, and so does the clock, until your opponent accepts.",
};
/** @type {[string, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/** @param {number} seconds */
function duration(seconds) {
  const [unit, size] = UNITS.find(([, each]) => seconds % each === 0) ?? ["second", 1];
  return counted(seconds / size, unit);
}

/**
 * @param {Connection} connection
 * @returns {(MenuItem | false)[]}
 */
function deeds(connection) {
  const view = connection.latest;
  if (view.status !== "playing" || view.you === null || view.seats[view.you].resigned) return [];
  const rest = view.seats.filter((seat, number) => number !== view.you && !seat.resigned);
  const othersPlayOn = rest.length > 1 && rest.some((seat) => !seat.bot);
  const ending = othersPlayOn ? LEAVING : view.resign_aborts ? ABORTING : RESIGNING;
  const call = (/** @type {string} */ action) => () => attempt(() => connection.call(action));

  /**
   * @param {typeof RESIGNING} wording
   * @param {string} action
   * @param {{glyph: string, danger?: boolean}} look
   */
  const confirmed = ({ label, title, body }, action, look) => {
    const actions = [{ label: "Keep playing" }, { label, ...look, run: call(action) }];
    return { label, ...look, run: () => openDialog({ title, body, actions }) };
  };
  return [
    Boolean(view.give_time_seconds) && {
      label: `Give your opponent ${duration(view.give_time_seconds)}`,
      glyph: "hourglass-start",
      run: call("give-time"),
    },
    view.can_offer_draw && confirmed(OFFERING, "draw/offer", { glyph: "handshake" }),
    confirmed(ending, "resign", { glyph: "flag", danger: true }),
  ];
}

/** @param {import("./types.js").View} view */
function terms({ seats, rated, clock, sandbox }) {
  if (sandbox) return null;
  const between = seats.length === 2 ? " against " : ", ";
  const pace = clock ? `, ${duration(clock.seconds_per_move)} a move` : "";
  return el(
    "p",
    { class: "menu-terms" },
    seats.flatMap((seat, number) => [number > 0 && between, playerName(seat)]),
    el("small", null, `${rated ? "Rated" : "Casual"}${pace}`),
  );
}

/**
 * @param {string} label
 * @param {string} glyph
 * @param {{href: string, target?: string}} to
 */
function link(label, glyph, to) {
  return el("a", { class: "button", ...to }, icon(glyph), label);
}

/**
 * @param {import("./add-ons.js").AddOns} addOns
 * @param {import("./settings.js").Settings} settings
 */
export function openMenu({ connection, menuItems }, settings) {
  const view = connection.latest;
  const buttons = [...menuItems.map((item) => item(view)), ...deeds(connection)].map((item) => {
    if (!item) return null;
    const onclick = () => {
      menu.close();
      item.run();
    };
    const look = ["button", item.danger && "danger"];
    return el("button", { class: look, onclick }, icon(item.glyph), item.label);
  });
  const links = el(
    "div",
    { class: "button-row" },
    link("Rules", "book-open", { href: `/rules/${view.game}/`, target: "_blank" }),
    link("Home", "house", { href: "/" }),
    nextMatchLink(view),
  );
  const menu = openDialog({
    title: "Menu",
    body: [
      el("div", { class: "menu-deeds" }, terms(view), buttons),
      settings.form({ paced: !view.real_time }),
      links,
    ],
  });
}
