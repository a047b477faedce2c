/** A match's past, as whole views that a game's table can show. */

import { get } from "../lib/api.js";

/** @import { GameEvent, View } from "../table/types.js" */
/** @typedef {{view: View, events: GameEvent[], madeAt: number}} Frame */

// The forms of a change; see matches/deltas.py.
const [KEYS, ITEMS, SPLICE] = [1, 2, 3];

/**
 * The new value. It shares its unchanged parts with `old`, so a long match takes little memory.
 * @param {any} old
 * @param {any[]} change
 * @returns {any}
 */
export function patch(old, [form, first, second, third]) {
  if (form === SPLICE) return [...old.slice(0, first), ...third, ...old.slice(second)];
  if (form !== KEYS && form !== ITEMS) return first;
  const next = form === KEYS ? { ...old } : [...old];
  for (const key of second ?? []) delete next[key];
  for (const [key, change] of form === KEYS ? Object.entries(first) : first) {
    next[key] = patch(old[key], change);
  }
  return next;
}

/**
 * The match while it had this table: under way, and asking nothing.
 * @param {View} latest
 * @param {Record<string, any>} table
 * @param {number} version
 * @returns {View}
 */
function viewAt(latest, table, version) {
  return {
    ...latest,
    ...table,
    version,
    seats: latest.seats.map((seat, number) => ({ ...seat, ...table.seats[number] })),
    status: "playing",
    decision: null,
    result: null,
    deadline: null,
    waiting_on: [],
    can_take_back: false,
  };
}

/**
 * What the viewer of `latest` saw after a version, up to `latest` itself.
 * @param {View} latest
 * @param {number} [after]
 * @returns {Promise<{start: View | null, frames: Frame[]}>}
 */
export async function fetchFrames(latest, after = 0) {
  const path = `matches/${latest.id}/frames/?compact=true&spectator=${latest.you === null}`;
  let page = await get(`${path}&after=${after}`);
  let table = page.start;
  const start = table && viewAt(latest, table, after);
  /** @type {Frame[]} */
  const frames = [];
  for (;;) {
    for (const { version, made_at: madeAt, change, events } of page.results) {
      if (version > latest.version) return { start, frames };
      table = patch(table, change);
      frames.push({ view: viewAt(latest, table, version), events, madeAt: Date.parse(madeAt) });
    }
    if (!page.next) return { start, frames };
    page = await get(`${path}&after=${page.results.at(-1).version}`);
  }
}
