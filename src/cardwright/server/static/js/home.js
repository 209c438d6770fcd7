// The home page: starting a game, and going back to one.

import { every, fill, html, the } from "./dom.js";
import { emblem, hash } from "./emblem.js";
import { sitDown } from "./server.js";
import { applyTheme, seats } from "./storage.js";

/** @param {HTMLElement} form @param {string} selector */
const selects = (form, selector) => every(selector, form).filter((element) => element instanceof HTMLSelectElement);

/** @param {HTMLElement} form */
function tableFrom(form) {
  const players = Number(the("[name=players]", HTMLSelectElement, form).value);
  const bots = Array(players - 1).fill(the("[name=bot]", HTMLSelectElement, form).value);
  const mine = selects(form, "[data-setup]")
    .filter((select) => select.value)
    .map((select) => [select.dataset.setup, select.value]);
  return {
    game: form.dataset.game ?? "",
    seats: ["human", ...bots],
    options: Object.fromEntries(selects(form, "[data-option]").map((select) => [select.dataset.option, select.value])),
    setup: [Object.fromEntries(mine), ...bots.map(() => ({}))],
  };
}

applyTheme();

for (const form of every("form[data-game]")) {
  const title = form.dataset.title ?? "";
  form.style.setProperty("--hue", String(hash(title) % 360));
  fill(the(".lid", HTMLElement, form), ...[1, 2, 3].map((card) => html("span", {}, emblem(`${card} ${title}`))));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    sitDown(tableFrom(form)).catch((error) => fill(the(".error", HTMLElement, form), error.message));
  });
}

const unfinished = seats()
  .filter((seat) => !seat.over)
  .slice(0, 6);
const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
the("#recent", HTMLElement).hidden = unfinished.length === 0;
fill(
  the("#recent ul", HTMLElement),
  ...unfinished.map((seat) =>
    html(
      "li",
      {},
      html("a", { class: "button", href: `/tables/${seat.id}` }, `${seat.title}, ${when.format(seat.joined)}`),
    ),
  ),
);
