// The dialog in which one card's cells are changed.

import { closeDialog, openDialog } from "./dialog.js";
import { fill, html } from "./dom.js";
import { reason } from "./server.js";

/** @import {Draft, DraftCard, Problem} from "./types.js" */

const WIDE = ["name", "text", "plays_as", "flavour"];
const PLAYS_AS_HINT = "Blank to play as written, another wording, or: by hand";

/** @param {string} column */
const titleOf = (column) => (column === "plays_as" ? "plays as" : column);

/** @param {Problem} problem */
export function drawProblem({ column, what, suggestion }) {
  return html(
    "p",
    { class: "problem" },
    column && html("b", {}, `${titleOf(column)}: `),
    what,
    html("span", { class: "aside" }, suggestion),
  );
}

/** @param {Draft} draft @param {DraftCard} card @param {string} column */
function field({ choices }, { cells, problems, understood_as }, column) {
  const value = cells[column] ?? "";
  const faulty = problems.filter((problem) => problem.column === column);
  const marks = { name: column, "aria-invalid": faulty.length > 0 && "true" };
  const input = choices[column]
    ? html("select", marks, ...[...new Set([value, "", ...choices[column]])].map((word) => new Option(word, word)))
    : column === "text" || column === "plays_as" || value.includes("\n")
      ? html(
          "textarea",
          { ...marks, rows: column === "plays_as" ? 2 : 3, placeholder: column === "plays_as" && PLAYS_AS_HINT },
          value,
        )
      : html("input", { ...marks, value, autocomplete: "off" });
  const wide = WIDE.includes(column) || faulty.length > 0 || value.length > 16;
  return html(
    "div",
    { class: wide && "wide" },
    html("label", {}, titleOf(column), input),
    column === "plays_as" &&
      understood_as &&
      html("p", { class: "understood" }, html("b", {}, "Understood as: "), understood_as),
    ...faulty.map((problem) => drawProblem({ ...problem, column: "" })),
  );
}

/** @param {Draft} draft @param {number} place @param {(place: number, cells: object) => Promise<void>} save */
export function editCard(draft, place, save) {
  const card = draft.cards[place];
  const error = html("p", { class: "error", role: "alert" });
  const fields = html("div", { class: "fields" }, ...draft.columns.map((column) => field(draft, card, column)));
  const form = html("form", { id: "editing" }, html("h2", {}, card.face.name || "A card"), fields, error);
  const asNew = html("button", { form: "editing" }, "Save as a new card");
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const cells = Object.fromEntries(new FormData(form));
    const adding = event.submitter === asNew;
    if (adding && cells.id === card.cells.id) cells.id = "";
    save(adding ? draft.cards.length : place, cells).then(closeDialog, (refusal) => fill(error, reason(refusal)));
  });
  openDialog([form], [html("button", { class: "primary", form: "editing" }, "Save"), asNew], "Cancel");
  const faulty = form.querySelector("[aria-invalid]");
  if (faulty instanceof HTMLElement) faulty.focus();
}
