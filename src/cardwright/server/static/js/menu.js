// The settings dialog, and the box for talking to the table.

import { button, every, html, the } from "./dom.js";
import { closeDialog, openDialog } from "./inspector.js";
import { applyTheme, remember, setting } from "./storage.js";

/** @import {Snapshot} from "./types.js" */

const menu = the("#menu", HTMLDialogElement);
const talk = the("#talk", HTMLFormElement);
const concede = the("#concede", HTMLButtonElement);
const consent = menu.querySelector("select[name=consent]");

/** @param {HTMLElement} select @param {string} key @param {string} otherwise */
function bind(select, key, otherwise) {
  if (!(select instanceof HTMLSelectElement)) return;
  select.value = setting(key, otherwise);
  select.addEventListener("change", () => {
    remember(key, select.value);
    applyTheme();
  });
}

/**
 * @param {(action: string, body: object) => Promise<boolean>} send
 * @param {(changes: {always_allow: boolean}) => void} prefer
 */
export function setUpMenu(send, prefer) {
  the("#open-menu", HTMLElement).addEventListener("click", () => menu.showModal());
  menu.addEventListener("click", (event) => event.target === menu && menu.close());
  bind(the("[name=speed]", HTMLElement), "speed", "normal");
  bind(the("[name=theme]", HTMLElement), "theme", "auto");
  for (const select of every("[data-reminder]")) bind(select, `reminder.${select.dataset.reminder}`, "show");
  if (consent instanceof HTMLSelectElement) {
    consent.addEventListener("change", () => prefer({ always_allow: consent.value === "allow" }));
  }
  concede.addEventListener("click", () => {
    menu.close();
    const confirm = () => {
      closeDialog();
      send("concede", {});
    };
    openDialog(
      [html("p", {}, "Concede this game? It cannot be undone.")],
      [button("Concede", confirm, { class: "danger" })],
      "Play on",
    );
  });
  const input = the("input", HTMLInputElement, talk);
  talk.addEventListener("submit", async (event) => {
    event.preventDefault();
    const aside = event.submitter?.id === "say" && document.querySelector("#aloud") !== null;
    if (input.value.trim() && (await send("say", { text: input.value, aside }))) input.value = "";
  });
  document.querySelector("#aloud")?.addEventListener("click", () => send("say", { text: "(told aloud)" }));
}

/** @param {Snapshot} snapshot */
export function updateMenu({ you, over, bots, view }) {
  talk.hidden = !you;
  concede.hidden = view.seat === null || over || Boolean(bots[view.seat]);
  if (consent instanceof HTMLSelectElement) consent.value = you?.always_allow ? "allow" : "ask";
}
