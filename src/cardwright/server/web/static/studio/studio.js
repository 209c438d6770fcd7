// The page on which a designer begins a card set, or goes back to one.

import { notice } from "../shared/dialog.js";
import { fill, html, the } from "../shared/dom.js";
import { synced } from "../shared/private-link.js";
import { reason, request } from "../shared/server.js";
import { applyTheme, cardSets } from "../shared/storage.js";

const { game } = document.body.dataset;
const upload = the("#upload", HTMLInputElement);

/** @param {string} path @param {object} body */
function begin(path, body) {
  request(`/games/${game}/card-sets${path}`, body).then(
    ({ set }) => location.assign(`/card-sets/${set}`),
    (error) => notice(reason(error)),
  );
}

applyTheme();
the("#copy-starter", HTMLElement).addEventListener("click", (event) => event.detail > 1 || begin("", {}));
upload.addEventListener("change", () => {
  const file = upload.files?.[0];
  if (file) begin(`/uploads?file=${encodeURIComponent(file.name)}`, file);
  upload.value = "";
});
await synced;
const mine = cardSets().filter((set) => set.game === game);
fill(
  the("#sets", HTMLElement),
  ...mine.map(({ id, name, opened }) =>
    html("li", {}, html("a", { href: `/card-sets/${id}` }, name), ` · ${new Date(opened).toLocaleString()}`),
  ),
  mine.length === 0 && html("li", { class: "aside" }, "None yet in this browser."),
);
