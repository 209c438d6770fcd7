// The page of one card set: every card with its problems, its versions, and what can be done with it.

import { drawEnlarged, faces } from "../shared/cards.js";
import { complain, notice } from "../shared/dialog.js";
import { classes, every, fill, html, keepingFocus, the } from "../shared/dom.js";
import { request } from "../shared/server.js";
import { gather } from "../shared/starting.js";
import { applyTheme, keepCardSet } from "../shared/storage.js";
import { drawProblem, editCard, reword, withCode } from "./card-editor.js";
import { drawVersions, followReports, offerPrinting, offerReports } from "./card-lab.js";
import { onUpload } from "./uploading.js";

/** @import {Draft, DraftCard, Version} from "../shared/types.js" */

const AT_A_TIME = 300;
const { game = "", title = "" } = document.body.dataset;
const set = the("main", HTMLElement).dataset.set ?? "";
const lab = the("#lab", HTMLFormElement);
const chooser = the("#version", HTMLSelectElement);
const search = the("#search", HTMLInputElement);
/** @type {Draft} */
let draft;
/** @type {Version[]} */
let versions = [];
let version = 0;
let wanted = 0;
let most = AT_A_TIME;

const path = () => `/card-sets/${set}/versions/${version}`;

/** @param {number} [number] default: the latest */
async function open(number) {
  versions = await followReports(set);
  const asked = number ?? versions.length;
  wanted = asked;
  fill(the("#verdict", HTMLElement), html("p", {}, "Checking…"));
  const examined = await request(`/card-sets/${set}/versions/${asked}`, undefined, null, true);
  if (wanted !== asked) return;
  [draft, version] = [examined, asked];
  faces.clear();
  for (const [place, card] of draft.cards.entries()) faces.set(String(place), card.face);
  keepCardSet(set, game, draft.name);
  notice("");
  drawHeading();
  drawCards();
}

function drawHeading() {
  const count = draft.problems.length + draft.cards.flatMap((card) => card.problems).length;
  const names = draft.cards.filter(({ face }) => face.by_hand).map(({ face }) => face.name);
  fill(the("#set-name", HTMLElement), draft.name);
  drawVersions(versions, version);
  fill(
    the("#verdict", HTMLElement),
    draft.playable
      ? html("p", { class: "legal" }, "This set can be played.")
      : html(
          "p",
          { class: "error" },
          `${count} ${count === 1 ? "problem" : "problems"} to mend before it can be played.`,
        ),
    ...draft.problems.map((problem) => drawProblem(problem)),
    names.length > 0 && html("p", { class: "aside" }, `Played by hand: ${names.join(", ")}.`),
    ...draft.notes.map((note) => html("p", { class: "aside" }, ...withCode(note))),
  );
  // The lab can do nothing with a faulty set, so it makes way for the cards to mend.
  const home = the(draft.playable ? ".columns" : "main", HTMLElement);
  if (lab.parentElement !== home) home.append(lab);
  for (const element of every(".when-playable")) element.toggleAttribute("disabled", !draft.playable);
  the("#compare", HTMLButtonElement).disabled = !draft.playable || versions.length < 2;
  const byHand = the("#by-hand", HTMLElement);
  const refused = draft.not_understood;
  byHand.hidden = refused === 0 || version !== versions.length;
  fill(byHand, `Play ${refused === 1 ? "1 card" : `${refused} cards`} by hand`);
  the("#restore", HTMLElement).hidden = version === versions.length;
  the("#as-upload", HTMLElement).hidden = !versions[version - 1].uploaded;
  for (const kind of ["xlsx", "csv", "upload"])
    the(`#as-${kind}`, HTMLAnchorElement).href = `/api${path()}/file?kind=${kind}`;
}

/** @param {number} place @param {object} cells */
async function save(place, cells) {
  const saved = await request(`${path()}/edits`, { place, cells });
  open(saved.version).catch(complain);
}

/** @param {[number, DraftCard]} entry */
function drawCard([place, { face, tab, row, problems }]) {
  const opener = html(
    "button",
    { "aria-label": `Change ${face.name}`, "data-target": place },
    drawEnlarged({ design: String(place) }),
  );
  opener.addEventListener("click", () => editCard(draft, place, save));
  const where = `× ${face.copies} · ${tab ? `${tab}, ` : ""}row ${row}`;
  /** @param {string} wording */
  const use = (wording) => {
    editCard(draft, place, save);
    reword(wording);
  };
  const caption = html("figcaption", {}, where, ...problems.map((problem) => drawProblem(problem, use)));
  return html("figure", { class: classes(problems.length > 0 && "faulty") }, opener, caption);
}

function drawCards() {
  const words = search.value.toLowerCase().split(/\s+/);
  const found = [...draft.cards.entries()]
    .filter(([, { cells }]) => words.every((word) => Object.values(cells).join(" ").toLowerCase().includes(word)))
    .sort(([, one], [, other]) => Math.sign(other.problems.length) - Math.sign(one.problems.length));
  const copies = found.reduce((sum, [, card]) => sum + card.face.copies, 0);
  fill(the("#count", HTMLElement), `${found.length} rows, ${copies} copies. Choose one to change it.`);
  the("#more", HTMLElement).hidden = found.length <= most;
  keepingFocus(search, () => fill(the("#cards", HTMLElement), ...found.slice(0, most).map(drawCard)));
}

/** @param {string} id @param {() => unknown} act */
const onClick = (id, act) => the(id, HTMLElement).addEventListener("click", act);

applyTheme();
chooser.addEventListener("change", () => open(Number(chooser.value)).catch(complain));
search.addEventListener("input", () => draft && drawCards());
onUpload((query, file) => request(`/card-sets/${set}/uploads${query}`, file).then(() => open()));
offerReports({
  set,
  version: () => version,
  lockable: () => ({
    cards: draft.cards.map(({ face }) => face.name),
    columns: draft.columns.filter((column) => draft.cards.some(({ cells }) => /\b\d+\b/.test(cells[column] ?? ""))),
  }),
  replace: (make) => make().then(() => open()),
});
onClick("#more", () => {
  most += AT_A_TIME;
  drawCards();
});
onClick("#restore", () =>
  request(`${path()}/restore`, {})
    .then(() => open())
    .catch(complain),
);
onClick("#by-hand", () =>
  request(`${path()}/by-hand`, {})
    .then(() => open())
    .catch(complain),
);
onClick("#open-print", () => offerPrinting(path()));
onClick("#start-table", () => gather({ game, cards: { set, version } }, title));
open().catch(complain);
