// The page on which a whole game is made: saving and checking it as it is typed, and what can be done with it.

import { complain, keepTrying, notice } from "../shared/dialog.js";
import { button, every, fill, html, the } from "../shared/dom.js";
import { reason, request, send } from "../shared/server.js";
import { gather, playAtOnce } from "../shared/starting.js";
import { applyTheme, keepCardSet } from "../shared/storage.js";
import { drawVersions, followReports, offerPrinting, offerReports } from "./card-lab.js";
import { onUpload } from "./uploading.js";
import { annotate, cells, show } from "./workbook-rows.js";
import { Saver } from "./workbook-saving.js";

/** @import {Findings} from "../shared/types.js" */

const GAME = "workbook";
const set = the("main", HTMLElement).dataset.set ?? "";
const editor = the("#editor", HTMLFieldSetElement);
const verdict = the("#standing", HTMLElement);
const saver = new Saver(set, cells, onSaving);
/** Of the cells that are shown, once they are saved and checked. @type {Findings | null} */
let findings = null;
let checking = new AbortController();
let title = "My game";
let starting = false;

const path = (version = saver.version) => `/card-sets/${set}/versions/${version}`;
const latest = async () => (await followReports(set)).length;
/** @param {string} id @param {() => unknown} act */
const onClick = (id, act) => the(id, HTMLElement).addEventListener("click", act);

/** Show the latest version, or what an earlier visit could not save. */
async function open(unsaved = saver.unsaved()) {
  editor.disabled = true;
  try {
    const version = unsaved?.version ?? (await latest());
    show(unsaved?.cells ?? (await request(`${path(version)}/cells`)));
    if (saver.version === 0 && cells().rules.length === 0) showTab("cards");
    saver.version = version;
  } finally {
    editor.disabled = saver.version === 0;
  }
  notice("");
  keepCardSet(set, GAME, title);
  if (unsaved) saver.noteChange();
  else onSaving();
}

function onSaving() {
  checking.abort();
  findings = null;
  drawSaving();
  drawFindings(saver.state === "saved" ? "Checking…" : saver.state === "saving" ? "Saving…" : "Not saved yet.");
  if (saver.state === "saved") check();
}

async function check() {
  checking = new AbortController();
  const { signal } = checking;
  drawVersionsAndFiles().catch(reason);
  try {
    /** @type {Findings} */
    const found = await (await send(path(), undefined, null, signal)).json();
    if (signal.aborted) return;
    findings = found;
    title = found.name || title;
    keepCardSet(set, GAME, title);
    fill(the("#general", HTMLElement), ...annotate(found));
    drawFindings("");
  } catch (error) {
    if (signal.aborted) return;
    fill(verdict, `Saved, but not checked. ${reason(error)} `, button("Check again", onSaving, { class: "quiet" }));
  }
}

async function drawVersionsAndFiles() {
  for (const kind of ["xlsx", "csv"]) the(`#as-${kind}`, HTMLAnchorElement).href = `/api${path()}/file?kind=${kind}`;
  drawVersions(await followReports(set), saver.version);
}

function drawSaving() {
  const words = {
    saved: [],
    saving: [],
    failed: [html("span", {}, `Not saved: ${saver.failure} What you typed is kept in this browser meanwhile.`)],
    outdated: [
      html("span", {}, "This game has been changed in another tab or on another device. Both stay in its history."),
      button("Keep this page’s", () => settle(true).catch(complain)),
      button("Take the other", () => settle(false).catch(complain)),
    ],
  }[saver.state];
  fill(the("#company", HTMLElement), words.length > 0 && html("p", {}, ...words));
  for (const link of every(".when-saved")) link.setAttribute("aria-disabled", String(saver.state !== "saved"));
}

/** Between this page's cells and a newer version. Either way, both become versions. @param {boolean} keep */
async function settle(keep) {
  const newer = await latest();
  await saver.save(newer);
  if (!keep) await replace(() => request(`${path(newer)}/restore`, {}));
}

/** With a version that the server makes, once what is here has been saved. @param {() => Promise<unknown>} make */
async function replace(make) {
  editor.disabled = true;
  try {
    await saver.save();
    if (saver.state !== "saved") return;
    await make();
    await open(null);
  } finally {
    editor.disabled = false;
  }
}

/** @param {string} meanwhile what to say if there are none yet */
function drawFindings(meanwhile) {
  for (const control of every(".when-playable")) control.toggleAttribute("disabled", !findings?.playable || starting);
  the("#compare", HTMLButtonElement).disabled = !findings?.playable || saver.version < 2;
  if (!findings) return fill(verdict, meanwhile);
  const { problems, players, free, cooperative } = findings;
  const count = `${problems.length} ${problems.length === 1 ? "problem" : "problems"}`;
  fill(
    verdict,
    findings.playable
      ? html("span", { class: "legal" }, `Saved. It can be played${free ? " as a free table" : ""}.`)
      : button(`Saved. ${count} to mend`, goToProblem, { class: "danger" }),
  );
  fill(the("h1", HTMLElement), title);
  document.title = `${title} · Make your own game · Cardwright`;
  for (const tab of ["rules", "cards"])
    fill(the(`[data-tab=${tab}] .tag`, HTMLElement), problems.filter((problem) => problem.tab === tab).length || "");
  fill(
    the("#play", HTMLElement),
    seats(findings) === 1 ? "Play alone" : `Play ${cooperative ? "with" : "against"} bots`,
  );
  the("#lab", HTMLElement).hidden = free;
  the("#lab", HTMLElement).dataset.sides = cooperative ? "team" : "seat";
  const counts = the("[name=players]", HTMLSelectElement);
  const chosen = players.includes(Number(counts.value)) ? Number(counts.value) : seats(findings);
  if (findings.playable) fill(counts, ...players.map((each) => html("option", { selected: each === chosen }, each)));
}

/** For a game that starts at once. @param {Findings} findings */
const seats = ({ players, free }) => (free ? players[0] : (players.find((count) => count > 1) ?? 1));

/** @param {string} tab */
function showTab(tab) {
  for (const opener of every("[data-tab]")) {
    opener.setAttribute("aria-pressed", String(opener.dataset.tab === tab));
    the(`#${opener.dataset.tab}-tab`, HTMLElement).hidden = opener.dataset.tab !== tab;
  }
}

function goToProblem() {
  const [row] = every(".row.faulty");
  if (!row) return the("#general", HTMLElement).focus();
  showTab(row.closest("#rules-tab") ? "rules" : "cards");
  (every("[aria-invalid=true]", row)[0] ?? every("textarea", row)[0]).focus();
  row.scrollIntoView({ block: "center" });
}

/** @param {(wanted: {game: string, cards: {set: string, version: number}}, findings: Findings) => Promise<void>} start */
async function startTable(start) {
  if (!findings) return;
  const checked = findings;
  starting = true;
  drawFindings("");
  await start({ game: GAME, cards: { set, version: saver.version } }, checked).catch(complain);
  starting = false;
  if (findings) drawFindings("");
}

/** A tab with nothing of its own follows what was done in another. */
async function catchUp() {
  const idle = () => saver.state === "saved" && !editor.disabled;
  if (!document.hidden && idle() && (await latest()) > saver.version && idle()) await open(null);
}

applyTheme();
for (const id of ["#rules-tab", "#cards-tab"]) the(id, HTMLElement).addEventListener("input", () => saver.noteChange());
for (const opener of every("[data-tab]")) opener.addEventListener("click", () => showTab(opener.dataset.tab ?? ""));
for (const link of every(".when-saved"))
  link.addEventListener("click", (event) => saver.state === "saved" || event.preventDefault());
onClick("#play", () => startTable((wanted, checked) => playAtOnce(wanted, title, seats(checked))));
onClick("#share", () => startTable((wanted) => gather(wanted, title)));
onClick("#open-print", () => offerPrinting(path()));
onClick("#restore", () => {
  const version = Number(the("#version", HTMLSelectElement).value);
  if (version !== saver.version) replace(() => request(`${path(version)}/restore`, {})).catch(complain);
});
onUpload((query, file) => replace(() => request(`/card-sets/${set}/uploads${query}`, file)));
offerReports({
  set,
  version: () => saver.version,
  lockable: () => {
    const { columns, rows } = cells();
    return {
      cards: Object.values(findings?.faces ?? {}).map((face) => face.name),
      columns: columns.filter((column, at) => column && rows.some((row) => /\b\d+\b/.test(row[at]))),
    };
  },
  replace,
});
document.addEventListener("visibilitychange", () => (document.hidden ? saver.save() : catchUp().catch(reason)));
addEventListener("beforeunload", (event) => {
  if (!saver.keepHere() || saver.state === "outdated") event.preventDefault();
});
keepTrying(open);
