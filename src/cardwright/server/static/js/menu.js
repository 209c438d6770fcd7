// The settings dialog, and the box for talking to the table.

import { canNotify } from "./alerts.js";
import { confirm, notice, openDialog } from "./dialog.js";
import { every, html, the } from "./dom.js";
import { showGuide } from "./guide.js";
import { reason } from "./server.js";
import { sharing } from "./sharing.js";
import { applyTheme, remember, setting } from "./storage.js";

/** @import {Send, Snapshot} from "./types.js" */

const menu = the("#menu", HTMLDialogElement);
const talk = the("#talk", HTMLFormElement);
const consent = menu.querySelector("select[name=consent]");

/** @param {HTMLElement} select @param {string} key @param {string} otherwise */
function bind(select, key, otherwise) {
  if (!(select instanceof HTMLSelectElement)) return;
  select.value = setting(key, otherwise);
  select.addEventListener("change", () => {
    remember(key, select.value);
    applyTheme();
    if (select.value === "notify") Notification.requestPermission();
  });
}

/** @param {string} id @param {() => void} act */
function onChoosing(id, act) {
  menu.querySelector(id)?.addEventListener("click", () => {
    menu.close();
    act();
  });
}

/** @param {string} title @param {string} words @param {string} path */
function offerLink(title, words, path) {
  openDialog([html("h2", {}, title), html("p", {}, words), sharing(path, title)], []);
}

/** @param {Send} send */
function setUpTalk(send) {
  const input = the("input", HTMLInputElement, talk);
  talk.addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = input.value;
    const aside = event.submitter?.id === "say" && document.querySelector("#aloud") !== null;
    if (!text.trim()) return;
    input.value = "";
    if (!(await send("say", { text, aside }))) input.value = text + input.value;
  });
  document.querySelector("#aloud")?.addEventListener("click", () => send("say", { text: "(told aloud)" }));
}

/**
 * @param {Send} send
 * @param {(changes: {always_allow: boolean}) => void} prefer
 * @param {() => Promise<{token: string}>} newToken
 */
export function setUpMenu(send, prefer, newToken) {
  the("#open-menu", HTMLElement).addEventListener("click", () => menu.showModal());
  menu.addEventListener("click", (event) => event.target === menu && menu.close());
  if (!canNotify) the("option[value=notify]", HTMLElement).remove();
  bind(the("[name=speed]", HTMLElement), "speed", "normal");
  bind(the("[name=theme]", HTMLElement), "theme", "auto");
  bind(the("[name=alert]", HTMLElement), "alert", "sound");
  for (const select of every("[data-reminder]")) bind(select, `reminder.${select.dataset.reminder}`, "show");
  if (consent instanceof HTMLSelectElement) {
    consent.addEventListener("change", () => prefer({ always_allow: consent.value === "allow" }));
  }
  onChoosing("#open-guide", showGuide);
  onChoosing("#rest", () => send("stand-in", { away: true }));
  onChoosing("#invite", () =>
    offerLink("Invite spectators", "Anyone with this link can watch. They see no hidden card.", location.pathname),
  );
  onChoosing("#move-seat", () =>
    newToken().then(
      ({ token }) =>
        offerLink(
          "Move your seat",
          "Open this on your other device, and your seat goes there. Show it to nobody else.",
          `${location.pathname}#${token}`,
        ),
      (error) => notice(reason(error)),
    ),
  );
  onChoosing("#concede", () =>
    confirm("Concede this game? It cannot be undone.", "Concede", () => send("concede", {}), "Play on"),
  );
  setUpTalk(send);
}

/** @param {Snapshot} snapshot */
export function updateMenu({ you, over, bots, view }) {
  talk.hidden = !you;
  the("#move-seat", HTMLElement).hidden = !you || over;
  the("#rest", HTMLElement).hidden = view.seat === null || over || Boolean(bots[view.seat]);
  the("#concede", HTMLElement).hidden = view.seat === null || over || (Boolean(bots[view.seat]) && !you?.away);
  if (consent instanceof HTMLSelectElement) consent.value = you?.always_allow ? "allow" : "ask";
}
