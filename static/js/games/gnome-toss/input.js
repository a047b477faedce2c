/** Controls that act as a finger or key goes down: waiting for a click would lose the race. */

import { el } from "../../lib/dom.js";

/** @typedef {(input: Event) => void} Press */

/**
 * @param {Record<string, any>} props
 * @param {Press} press
 * @param {...import("../../lib/dom.js").Child} children
 */
export function trigger(props, press, ...children) {
  return el(
    "button",
    {
      type: "button",
      onpointerdown: (/** @type {PointerEvent} */ event) => event.button === 0 && press(event),
      // Enter and screen readers click with no pointer.
      onclick: (/** @type {MouseEvent} */ event) => event.detail === 0 && press(event),
      onkeydown: (/** @type {KeyboardEvent} */ event) =>
        event.repeat && event.key === "Enter" && event.preventDefault(),
      oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
      ...props,
    },
    ...children,
  );
}

/** @param {string} key */
export function keyCap(key) {
  return el("kbd", { "aria-hidden": true }, key);
}

/** @param {KeyboardEvent} event */
function nameOf({ code, key }) {
  // By position, because some layouts need Shift for a digit.
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code);
  return digit?.[1] ?? (key === " " ? "space" : key.toLowerCase());
}

/** @param {(key: string) => Press | undefined} actionFor Keys are named in lower case. */
export function listenForKeys(actionFor) {
  const listener = (/** @type {KeyboardEvent} */ event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.target instanceof Element && event.target.closest("#talk")) return;
    const press = actionFor(nameOf(event));
    if (!press || document.querySelector("dialog[open]")) return;
    // On the way up too, or Space would also click whatever has the focus.
    event.preventDefault();
    if (event.type === "keydown" && !event.repeat) press(event);
  };
  document.addEventListener("keydown", listener);
  document.addEventListener("keyup", listener);
}
