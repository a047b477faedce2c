/**
 * The cards, made to be read in a glance. A colour gnome fills its card with colour; an action
 * gnome is pale, inside a thick arrow. So the two differ in shape and shade before they do in hue.
 */

import { el, svg } from "../../lib/dom.js";
import { portrait } from "./art-portraits.js";
import { badge, symbol } from "./art-symbols.js";
import { arrows, blob, burst, gnome, head, placed, shape } from "./art.js";

/** @typedef {import("../../table/types.js").Face} Face */
/** @typedef {"tiny" | "small" | "medium" | "large" | "full" | "fluid"} Size */

const LAWN = "M4 116Q28 106 50 113T96 110V130Q96 136 90 136H10Q4 136 4 130Z";
/** @type {Record<string, import("./art.js").Mood>} */
const MOODS = { purple: "dizzy", yellow: "gleeful", teal: "dizzy", pink: "gleeful" };

/** @param {string} paint */
function ground(paint) {
  return svg("rect", { class: paint, x: 4, y: 4, width: 92, height: 132, rx: 6 });
}

/**
 * @param {string} words
 * @param {string} paint
 * @param {number} [y] The baseline.
 */
function caption(words, paint, y = 131) {
  // Long words are squeezed, so they fit whichever font the device has.
  const fit = words.length > 7 ? { textLength: 80, lengthAdjust: "spacingAndGlyphs" } : {};
  return svg("text", { class: paint, x: 50, y, ...fit }, words);
}

/** @param {Face} face */
function firstName(face) {
  return face.extra?.character.split(" ")[0];
}

/** @type {Record<string, (face: Face, extra: Record<string, any>) => SVGElement[]>} */
const PICTURES = {
  colour: (face, { colour }) => [
    ground("main"),
    placed({ x: 50, y: 34 }, shape("glow", burst(12, 25, 30))),
    shape("deep", LAWN),
    placed({ x: 50, y: 84, scale: 0.64, turn: -7 }, gnome(MOODS[colour] ?? "cheeky")),
    badge(colour, 50, 34, 23),
    caption(firstName(face), "paper", 132),
  ],
  action: (face, { direction, steps }) => [
    ground("tint edged"),
    placed({ x: 50, y: 64, scale: 0.96, flip: direction !== "clockwise" }, arrows(steps)),
    ...(steps === 1
      ? [placed({ x: 50, y: 65, scale: 0.52, turn: 8 }, gnome("dizzy"))]
      : [
          placed({ x: 37, y: 62, scale: 0.37, turn: -10 }, gnome("dizzy")),
          placed({ x: 63, y: 62, scale: 0.37, turn: 10, flip: true }, gnome("gleeful")),
        ]),
    caption(face.name, "main", 130),
  ],
  character: (face, { colour }) => [
    ground("main"),
    blob("glow", 50, 62, 40),
    placed({ x: 50, y: 62, scale: 1.25 }, portrait(colour)),
    shape("deep", "M4 113H96V130Q96 136 90 136H10Q4 136 4 130Z"),
    badge(colour, 21, 21, 15),
    caption(firstName(face), "paper", 130),
  ],
  challenge: (face, { colour }) => [
    ground("ink"),
    placed({ x: 50, y: 66 }, shape("main", burst(10, 35, 46))),
    blob("paper inked", 50, 66, 27),
    symbol(colour, 50, 66, 39),
    // The space keeps the two captions apart when they are read as text.
    caption("Challenge ", "paper small", 17),
    caption(firstName(face), "main large", 130),
  ],
  nest: () => [
    ground("deep"),
    placed({ x: 50, y: 62 }, shape("main", burst(14, 36, 45))),
    placed({ x: 50, y: 47, scale: 0.62 }, head("cheeky")),
    placed({ x: 29, y: 70, scale: 0.58, turn: -16 }, head("gleeful")),
    placed({ x: 71, y: 70, scale: 0.58, turn: 16 }, head("dizzy")),
    shape("straw inked", "M9 80Q50 92 91 80Q88 108 50 108Q12 108 9 80Z"),
    shape("line", "M15 88 40 97M30 90 58 101M50 92 76 89M62 97 84 91M24 98 42 103"),
    caption("▼ Slap ▼", "paper large", 129),
  ],
  bitten: () => [
    ground("paper"),
    placed({ x: 50, y: 81 }, shape("ink", burst(11, 35, 46))),
    placed({ x: 50, y: 84, scale: 1.08, turn: -6 }, head("cross")),
    caption("▲ Raise ▲", "ink large", 26),
  ],
};

/** @type {Record<string, number[]>} A centre's height and a radius that hide nothing needed in play. */
const MEDALLIONS = {
  colour: [88, 28],
  action: [64, 23],
  character: [68, 38],
  nest: [66, 43],
  bitten: [82, 38],
};

/**
 * @param {string | null | undefined} art
 * @param {string} kind
 */
function medallion(art, kind) {
  if (!art || !MEDALLIONS[kind]) return [];
  const [y, radius] = MEDALLIONS[kind];
  const box = { x: 50 - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
  const style = { "clip-path": "circle(50%)" };
  return [svg("image", { href: art, ...box, preserveAspectRatio: "xMidYMid slice", style })];
}

/**
 * @param {Record<string, any>} dataset
 * @param {string} label
 * @param {SVGElement[]} picture
 */
function card(dataset, label, picture) {
  return el(
    "span",
    { class: "gnome-card", dataset, role: "img", "aria-label": label },
    svg("svg", { viewBox: "0 0 100 140", "aria-hidden": true }, picture),
  );
}

/**
 * @param {Face} face
 * @param {{size?: Size}} [options] `--card-width` overrides the size.
 */
export function drawCard(face, { size = "medium" } = {}) {
  const extra = face.extra ?? {};
  const { kind, direction } = extra;
  const colour = kind === "action" ? null : extra.colour;
  const picture = [...PICTURES[kind](face, extra), ...medallion(face.art, kind)];
  return card({ size, kind, colour, direction }, face.name, picture);
}

/** @param {{size?: Size}} [options] */
export function drawBack({ size = "medium" } = {}) {
  return card({ size, kind: "back" }, "A face-down card", [
    ground("deep"),
    svg("rect", { class: "trim", x: 9, y: 9, width: 82, height: 122, rx: 4 }),
    blob("main", 50, 70, 34),
    blob("ink", 50, 84, 26, 7),
    placed({ x: 50, y: 76, scale: 0.7 }, head("cheeky")),
    shape("main", "M21 81Q50 87 79 81Q74 103 50 103Q26 103 21 81Z"),
    shape("line", "M24 82Q50 87 76 82"),
    blob("skin inked", 33, 83, 4.5, 3.5),
    blob("skin inked", 67, 83, 4.5, 3.5),
    blob("trim", 50, 70, 34),
  ]);
}

/**
 * A Character's symbol on its colour, one em wide, to go beside a name.
 * @param {string} colour
 */
export function drawSymbol(colour) {
  return svg(
    "svg",
    { class: "gnome-symbol", dataset: { colour }, viewBox: "0 0 30 30", "aria-hidden": true },
    blob("main", 15, 15, 15),
    symbol(colour, 15, 15, 20),
  );
}
