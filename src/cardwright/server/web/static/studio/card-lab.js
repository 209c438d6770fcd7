// Measuring and printing one version of a card set.

import { closeDialog, complain, notice, openDialog } from "../shared/dialog.js";
import { button, every, fill, html, keepingFocus, the } from "../shared/dom.js";
import { reason, request, send } from "../shared/server.js";
import { askHowToTune, showProposals } from "./tuning.js";

/** @import {Report, Version} from "../shared/types.js" */
/** @import {SetPage} from "./tuning.js" */

const POLL = 600;
const list = the("#reports", HTMLElement);
const against = the("#against", HTMLSelectElement);
let timer = 0;
/** @type {SetPage} */
let page;

const options = () =>
  Object.fromEntries(
    every("[data-option]").map((select) => [
      select.dataset.option,
      select instanceof HTMLSelectElement && select.value,
    ]),
  );

/** Have the lab's form begin reports and tunings. @param {SetPage} itsPage */
export function offerReports(itsPage) {
  page = itsPage;
  const lab = the("#lab", HTMLFormElement);
  const path = () => `/card-sets/${page.set}/versions/${page.version()}`;
  /** @param {string} name */
  const field = (name) => new FormData(lab).get(name);
  const table = () => ({ players: Number(field("players")), bot: field("bot"), options: options() });
  /** @param {string} where @param {object} body */
  const begin = (where, body) => {
    notice("");
    return request(where, body, null, true).then(() => followReports(page.set));
  };
  lab.addEventListener("submit", (event) => {
    event.preventDefault();
    const other = event.submitter?.id === "compare" ? Number(against.value) : null;
    begin(`${path()}/reports`, { ...table(), games: Number(field("games")), against: other }).catch(complain);
  });
  the("#tune", HTMLElement).addEventListener("click", () =>
    askHowToTune(page, lab.dataset.sides ?? "seat", (wishes) => begin(`${path()}/tunings`, { ...table(), ...wishes })),
  );
  /** @param {string} label @param {number | null} version */
  const played = (label, version) =>
    button(label, () => {
      closeDialog();
      begin(`/card-sets/${page.set}/played`, { version }).catch(complain);
    });
  the("#played", HTMLElement).addEventListener("click", () =>
    openDialog(
      [
        html("h2", {}, "Games people played"),
        html("p", {}, "A report on the finished tables that were started from this page. It names nobody."),
      ],
      [played("With any version", null), played(`With version ${page.version()} only`, page.version())],
      "Cancel",
    ),
  );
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
function drawReport({ id, title, stage, done, total, failure, proposals }) {
  const label = proposals
    ? `See ${proposals} ${proposals === 1 ? "proposal" : "proposals"}`
    : "See why nothing changes";
  if (!stage)
    return html(
      "li",
      {},
      html("a", { href: `/reports/${id}`, target: "_blank", "data-target": id }, title),
      proposals !== undefined &&
        button(label, () => showProposals(page, id).catch(complain), { type: "button", "data-target": `see-${id}` }),
    );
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
