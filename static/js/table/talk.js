/** The panel that holds a player's chat and notes. */

import { fill, find, icon } from "../lib/dom.js";
import { Chat } from "./chat.js";
import { Drawer } from "./drawer.js";
import { Notes } from "./notes.js";
import { hasCompany } from "./players.js";

/** @param {"chat" | "notes"} chosen */
function showTab(chosen) {
  for (const name of ["chat", "notes"]) {
    find(`#${name}`).hidden = name !== chosen;
    find(`#${name}-tab`).ariaPressed = String(name === chosen);
  }
  find("#chat-mute").hidden = chosen !== "chat";
}

/** @param {import("./types.js").View} view Of a seat, in a match that has been dealt. */
export function openTalk(view) {
  const [panel, toggle] = [find("#talk"), find("#talk-toggle")];
  const company = hasCompany(view);
  // Not the field, which would bring up a phone's keyboard over what there is to read.
  new Drawer("talk", () => find("[aria-pressed=true]", panel).focus());
  find("#chat-tab").addEventListener("click", () => showTab("chat"));
  find("#notes-tab").addEventListener("click", () => showTab("notes"));
  showTab(company ? "chat" : "notes");
  if (company) {
    new Chat(view);
  } else {
    find("#chat-tab").hidden = true;
    panel.classList.add("notes-only");
    find("i", toggle).replaceWith(icon("feather"));
    fill(find(".label", toggle), "Notes");
  }
  new Notes(view);
  panel.hidden = toggle.hidden = false;
}
