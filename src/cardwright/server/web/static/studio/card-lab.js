// Measuring and printing one version of a card set.

import { openDialog } from "../shared/dialog.js";
import { button, every, fill, html, keepingFocus, the } from "../shared/dom.js";
import { reason, request, send } from "../shared/server.js";

/** @import {Report} from "../shared/types.js" */

const list = the("#reports", HTMLElement);

const options = () =>
  Object.fromEntries(
    every("[data-option]").map((select) => [
      select.dataset.option,
      select instanceof HTMLSelectElement && select.value,
    ]),
  );

/** @param {string} path the version's @param {number | null} against */
export function measure(path, against) {
  const asked = new FormData(the("#lab", HTMLFormElement));
  const [games, players] = ["games", "players"].map((name) => Number(asked.get(name)));
  return request(`${path}/reports`, { games, players, bot: asked.get("bot"), options: options(), against });
}

/** @param {Report} report */
function drawReport({ id, title, stage, done, total, failure }) {
  if (!stage) return html("li", {}, html("a", { href: `/reports/${id}`, target: "_blank", "data-target": id }, title));
  if (failure) return html("li", {}, title, html("span", { class: "error" }, failure));
  return html(
    "li",
    {},
    title,
    html("span", { class: "aside" }, total ? `${stage}: ${done} of ${total}` : stage),
    html("progress", total ? { value: done, max: total, "aria-label": stage } : { "aria-label": stage }),
    button("Stop", () => request(`/reports/${id}/stop`, {}).catch(reason), { class: "quiet", "data-target": id }),
  );
}

/** @param {Report[]} reports */
export function drawReports(reports) {
  if (list.dataset.key === JSON.stringify(reports)) return;
  list.dataset.key = JSON.stringify(reports);
  keepingFocus(list, () => fill(list, ...reports.map(drawReport).reverse()));
}

/** @param {string} path the version's */
export function offerPrinting(path) {
  const form = the("form", HTMLFormElement, document.importNode(the("#print-form", HTMLTemplateElement).content, true));
  const status = the("[role=status]", HTMLElement, form);
  const go = html("button", { class: "primary", form: "printing" }, "Download");
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const asked = Object.fromEntries(new FormData(form));
    go.disabled = true;
    fill(status, html("p", {}, "Setting the cards…"));
    try {
      const body = { ...asked, bleed: Boolean(asked.bleed), low_ink: Boolean(asked.low_ink), options: options() };
      const reply = await send(`${path}/print`, body, null, null);
      const name = decodeURIComponent(reply.headers.get("Content-Disposition")?.split("''")[1] ?? "cards");
      html("a", { href: URL.createObjectURL(await reply.blob()), download: name }).click();
      /** @type {string[]} */
      const warnings = JSON.parse(reply.headers.get("Cardwright-Warnings") ?? "[]");
      fill(
        status,
        html("p", {}, "Done. Print it at 100%."),
        ...warnings.map((words) => html("p", { class: "error" }, words)),
      );
    } catch (error) {
      fill(status, html("p", { class: "error" }, reason(error)));
    }
    go.disabled = false;
  });
  openDialog([form], [go]);
}
