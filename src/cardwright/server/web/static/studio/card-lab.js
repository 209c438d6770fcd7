// Measuring and printing one version of a card set.

import { complain, notice, openDialog } from "../shared/dialog.js";
import { button, every, fill, html, keepingFocus, the } from "../shared/dom.js";
import { reason, request, send } from "../shared/server.js";

/** @import {Report, Version} from "../shared/types.js" */

const POLL = 600;
const list = the("#reports", HTMLElement);
const against = the("#against", HTMLSelectElement);
let timer = 0;

const options = () =>
  Object.fromEntries(
    every("[data-option]").map((select) => [
      select.dataset.option,
      select instanceof HTMLSelectElement && select.value,
    ]),
  );

/** Have the lab's form begin reports. @param {string} set @param {() => string} path the version's */
export function offerReports(set, path) {
  const lab = the("#lab", HTMLFormElement);
  lab.addEventListener("submit", (event) => {
    event.preventDefault();
    notice("");
    const asked = new FormData(lab);
    const [games, players] = ["games", "players"].map((name) => Number(asked.get(name)));
    const other = event.submitter?.id === "compare" ? Number(against.value) : null;
    const body = { games, players, bot: asked.get("bot"), options: options(), against: other };
    request(`${path()}/reports`, body, null, true)
      .then(() => followReports(set))
      .catch(complain);
  });
}

/** Until none is running. @param {string} set @returns {Promise<Version[]>} */
export async function followReports(set) {
  /** @type {{versions: Version[], reports: Report[]}} */
  const { versions, reports } = await request(`/card-sets/${set}`);
  drawReports(reports);
  clearTimeout(timer);
  if (reports.some((report) => report.stage && !report.failure))
    timer = setTimeout(() => followReports(set).catch(complain), POLL);
  return versions;
}

/** @param {Version[]} versions @param {number} shown */
export function drawVersions(versions, shown) {
  const chooser = the("#version", HTMLSelectElement);
  /** @param {Version} each */
  const optionFor = ({ number, summary }) => new Option(`${number}. ${summary}`, String(number));
  fill(chooser, ...versions.map(optionFor).reverse());
  fill(
    against,
    ...versions
      .filter(({ number }) => number !== shown)
      .map(optionFor)
      .reverse(),
  );
  chooser.value = String(shown);
  against.value = String(shown > 1 ? shown - 1 : 2);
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
function drawReports(reports) {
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
