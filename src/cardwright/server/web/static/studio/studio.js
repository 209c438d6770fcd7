// The page on which a designer begins a card set or a game, or goes back to one.

import { complain } from "../shared/dialog.js";
import { every, fill, html, the } from "../shared/dom.js";
import { synced } from "../shared/private-link.js";
import { request } from "../shared/server.js";
import { applyTheme, cardSets } from "../shared/storage.js";
import { onUpload } from "./uploading.js";

const { game, path } = the("main", HTMLElement).dataset;

/** @param {string} rest of the path @param {object} body */
async function begin(rest, body) {
  const { set } = await request(`${path}${rest}`, body);
  location.assign(`/card-sets/${set}`);
}

applyTheme();
for (const start of every(".begin")) {
  const { example } = start.dataset;
  start.addEventListener("click", (event) => event.detail > 1 || begin("", { example }).catch(complain));
}
onUpload((query, file) => begin(`/uploads${query}`, file));
await synced;
const mine = cardSets().filter((set) => set.game === game);
fill(
  the("#sets", HTMLElement),
  ...mine.map(({ id, name, opened }) =>
    html("li", {}, html("a", { href: `/card-sets/${id}` }, name), ` · ${new Date(opened).toLocaleString()}`),
  ),
  mine.length === 0 && html("li", { class: "aside" }, "None yet in this browser."),
);
