// The dialog in which one card's cells are changed.

import { closeDialog, openDialog } from "../shared/dialog.js";
import { button, every, fill, html, the } from "../shared/dom.js";
import { reason } from "../shared/server.js";

/** @import {Draft, DraftCard, Problem} from "../shared/types.js" */

const WIDE = ["name", "text", "plays_as", "flavour"];
const WORDING = ["text", "plays_as"];
// What follows "Try" is a whole text that this card accepts. "The nearest is" loses meaning, so it is not offered.
const SUGGESTED = /^Try “(.+\.)”(?:$|, which adds “| To keep the text)/s;
const PLAYS_AS_HINT = "Blank to play as written, another wording, or: by hand";

/** @param {string} column */
const titleOf = (column) => (column === "plays_as" ? "plays as" : column);

/** Backticks mark code, except within quotes, which hold the designer's own words. @param {string} message */
export function withCode(message) {
  return message
    .split(/(“[^”]*”|`[^`]+`)/)
    .map((piece, index) => (index % 2 === 1 && piece[0] === "`" ? html("code", {}, piece.slice(1, -1)) : piece));
}

/** @param {Problem} problem @param {(wording: string) => void} [use] takes up a suggested wording */
export function drawProblem({ column, what, suggestion }, use) {
  const wording = SUGGESTED.exec(suggestion)?.[1];
  return html(
    "p",
    { class: "problem" },
    column && html("b", {}, `${titleOf(column)}: `),
    ...withCode(what),
    html("span", { class: "aside" }, ...withCode(suggestion)),
    use && wording && button("Use this wording", () => use(wording)),
  );
}

/** Put a wording into the open card's `plays as`, for the designer to read and save. @param {string} wording */
export function reword(wording) {
  const input = the("#editing [name=plays_as]", HTMLTextAreaElement);
  input.value = wording;
  input.dispatchEvent(new Event("input", { bubbles: true }));
  input.focus();
}

/** What was said of a cell no longer holds once it changes. @param {HTMLFormElement} form @param {string} column */
function outdate(form, column) {
  const columns = WORDING.includes(column) ? WORDING : [column];
  for (const cell of every("[data-column]", form).filter(({ dataset }) => columns.includes(dataset.column ?? ""))) {
    cell.querySelector(".understood")?.classList.add("outdated");
    const input = cell.querySelector("[aria-invalid]");
    if (!input) continue;
    input.removeAttribute("aria-invalid");
    for (const problem of every(".problem", cell)) problem.classList.add("outdated");
    cell.append(html("p", { class: "unchecked" }, "Changed. Save to check it again."));
  }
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
    { class: wide && "wide", "data-column": column },
    html("label", {}, titleOf(column), input),
    column === "plays_as" &&
      understood_as &&
      html("p", { class: "understood" }, html("b", {}, "Understood as: "), understood_as),
    ...faulty.map((problem) => drawProblem({ ...problem, column: "" }, reword)),
  );
}

/** @param {Draft} draft @param {number} place @param {(place: number, cells: object) => Promise<void>} save */
export function editCard(draft, place, save) {
  const card = draft.cards[place];
  const error = html("p", { class: "error", role: "alert" });
  const fields = html("div", { class: "fields" }, ...draft.columns.map((column) => field(draft, card, column)));
  const form = html("form", { id: "editing" }, html("h2", {}, card.face.name || "A card"), fields, error);
  const asNew = html("button", { form: "editing" }, "Save as a new card");
  form.addEventListener("input", ({ target }) => {
    fill(error);
    if (target instanceof Element) outdate(form, target.getAttribute("name") ?? "");
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const cells = Object.fromEntries(new FormData(form));
    const adding = event.submitter === asNew;
    if (adding && cells.id === card.cells.id) cells.id = "";
    save(adding ? draft.cards.length : place, cells).then(closeDialog, (refusal) =>
      fill(error, ...withCode(reason(refusal))),
    );
  });
  openDialog([form], [html("button", { class: "primary", form: "editing" }, "Save"), asNew], "Cancel");
  const faulty = form.querySelector("[aria-invalid]");
  if (faulty instanceof HTMLElement) faulty.focus();
}
