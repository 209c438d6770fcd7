// The rows of a game's rules and cards, as fields. Each keeps its own cells, so nothing is redrawn under the cursor.

import { drawEnlarged, drawThumbnail, faces } from "../shared/cards.js";
import { openDialog } from "../shared/dialog.js";
import { button, every, fill, html, the } from "../shared/dom.js";
import { drawProblem } from "./card-editor.js";

/** @import {Cells} from "./workbook-saving.js" */
/** @import {Findings, Remark} from "../shared/types.js" */
/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

const FIRST_ROW = 2;
const FEW_COLUMNS = 7;
const LONG_COLUMN = /text|plays.as|flavou?r|effect|abilit|descr/i;
const [rules, cards, columns] = ["#rule-rows", "#card-rows", "#columns"].map((id) => the(id, HTMLElement));
const undo = the("#put-back", HTMLButtonElement);
/** @type {string[]} */
const sections = JSON.parse(rules.dataset.sections ?? "[]");
/** Shown under an empty row. @type {Record<string, string>} */
const HELP = {
  Game: "The game’s title.",
  About: "A sentence that says what the game is.",
  Players: "How many can play.",
  Teams: "Who plays together.",
  Deck: "Which cards are used.",
  Place: "Somewhere that cards can be, whose it is, and who sees them.",
  Number: "Something that is counted, such as points or coins.",
  Marker: "Something that is remembered, such as a trump suit or a declarer.",
  Value: "A number on cards, under a name of your own.",
  Order: "Which cards are higher than which.",
  Term: "A word of your own, and what it means.",
  Setup: "What happens once, before play.",
  Round: "What happens in each round.",
  Turn: "What a player does in their turn.",
  Step: "A named part of play, which other rows can call for.",
  Action: "Something that a player may choose to do.",
  Rule: "What may be played, or what happens whenever something else does.",
  End: "When the game ends, and who wins.",
  Prompt: "Your own words for a question, as in “Turn: Play a card to capture others.”",
  Note: "Words for the players, which the table does not act on.",
};
/** @type {{what: string, putBack: () => void}[]} */
const deleted = [];

/** @param {Element} list */
const rowsOf = (list) => [...list.children].filter((row) => row instanceof HTMLElement);
/** @param {Element} row */
const fieldsOf = (row) => /** @type {Field[]} */ ([...row.querySelectorAll("input, select, textarea")]);
/** @param {Element} row */
const valuesOf = (row) => fieldsOf(row).map(({ value }) => value);

/** @returns {Cells} */
export const cells = () => ({
  rules: rowsOf(rules).map(valuesOf),
  columns: valuesOf(columns),
  rows: rowsOf(cards).map(valuesOf),
});

/** @param {Cells} shown */
export function show(shown) {
  fill(rules, ...shown.rules.map(ruleRow));
  fill(columns, ...shown.columns.map(columnHead));
  fill(cards, ...shown.rows.map(cardRow));
  deleted.length = 0;
  label();
}

/** A box that grows with its text, of which the style sheet makes an unseen copy. @param {string} value */
function growing(value) {
  const field = html("textarea", { rows: 1, autocomplete: "off" }, value);
  const box = html("span", { class: "growing", "data-text": value }, field);
  field.addEventListener("input", () => box.setAttribute("data-text", field.value));
  return box;
}

/** @param {string} sign @param {string} words with # for the row's number @param {() => void} act */
const tool = (sign, words, act) => button(sign, act, { class: "quiet tool", "data-words": words });

/** @param {string[]} cells */
function ruleRow([section, text]) {
  const known = sections.find((name) => name.toLowerCase() === section.toLowerCase()) ?? section;
  const names = [...new Set([...sections, known])];
  const chooser = html("select", { "data-words": "Section of row #" }, ...names.map((name) => new Option(name, name)));
  chooser.value = known;
  const [box, help] = [growing(text), html("p", { class: "aside help" }, HELP[known])];
  fieldsOf(box)[0].dataset.words = "Text of row #";
  chooser.addEventListener("change", () => fill(help, HELP[chooser.value]));
  /** @type {HTMLElement} */
  const row = html(
    "li",
    { class: "row" },
    html("span", { class: "number" }),
    chooser,
    box,
    html(
      "span",
      { class: "tools" },
      tool("↑", "Move row # up", () => swap(row.previousElementSibling, "afterend", row)),
      tool("↓", "Move row # down", () => swap(row.nextElementSibling, "beforebegin", row)),
      tool("+", "Add a rule below row #", () => addRule(row)),
      tool("✕", "Delete row #", () => deleteRow(row, "rule")),
    ),
    html("div", { class: "said" }),
    help,
  );
  return row;
}

/** @param {string} value */
const cardCell = (value) => html("label", { class: "cell" }, html("span", { class: "heading" }), growing(value));

/** @param {string[]} values */
function cardRow(values) {
  /** @type {HTMLElement} */
  const row = html(
    "li",
    { class: "row" },
    html("span", { class: "number" }),
    html("span", { class: "look" }),
    html("div", { class: "cells" }, ...values.map(cardCell)),
    html(
      "span",
      { class: "tools" },
      tool("+", "Copy the card in row #", () => addCard(row)),
      tool("✕", "Delete the card in row #", () => deleteRow(row, "card")),
    ),
    html("div", { class: "said" }),
  );
  return row;
}

/** @param {string} name */
function columnHead(name) {
  /** @type {HTMLElement} */
  const head = html(
    "li",
    { class: "cell" },
    html("input", { value: name, autocomplete: "off", "data-words": "Name of column #" }),
    tool("✕", "Delete column #", () => deleteColumn(head)),
  );
  return head;
}

/** Number the rows, and name each field for its row and column. */
function label() {
  for (const list of [rules, cards, columns])
    for (const [index, row] of rowsOf(list).entries()) {
      const number = String(index + (list === columns ? 1 : FIRST_ROW));
      for (const shown of every(".number", row)) fill(shown, number);
      for (const control of every("[data-words]", row)) {
        control.setAttribute("aria-label", control.dataset.words?.replace("#", number) ?? "");
        if (control.matches("button")) control.title = control.getAttribute("aria-label") ?? "";
      }
    }
  const names = valuesOf(columns);
  for (const [index, row] of [columns, ...rowsOf(cards)].entries())
    for (const [column, cell] of every(".cell", row).entries()) {
      const name = names[column] || `column ${column + 1}`;
      cell.classList.toggle("long", LONG_COLUMN.test(name));
      cell.classList.toggle("first", column === 0);
      if (row === columns) continue;
      fill(the(".heading", HTMLElement, cell), name);
      fieldsOf(cell)[0].setAttribute("aria-label", `${name}, row ${index - 1 + FIRST_ROW}`);
    }
  the("#cards-tab", HTMLElement).classList.toggle("few", names.length <= FEW_COLUMNS);
  the("#no-rules", HTMLElement).hidden = rules.children.length > 0;
  undo.hidden = deleted.length === 0;
  fill(undo, `Put back the ${deleted.at(-1)?.what}`);
}

/** After rows or columns have come, gone or moved. @param {Element | null} [focused] */
function rearranged(focused) {
  label();
  if (focused instanceof HTMLElement) focused.focus();
  rules.dispatchEvent(new Event("input", { bubbles: true }));
}

/** It is the other that moves, so the row keeps the keyboard. @param {Element | null} other @param {InsertPosition} where @param {HTMLElement} row */
function swap(other, where, row) {
  if (!other) return;
  row.insertAdjacentElement(where, other);
  row.scrollIntoView({ block: "nearest" });
  rearranged();
}

/** @param {Element | null} [above] */
function addRule(above = rules.lastElementChild) {
  const row = ruleRow([above ? valuesOf(above)[0] : sections[0], ""]);
  rules.insertBefore(row, above?.nextSibling ?? null);
  rearranged(fieldsOf(row)[0]);
}

/** @param {Element} [copied] */
function addCard(copied) {
  const row = cardRow(copied ? valuesOf(copied) : valuesOf(columns).fill(""));
  cards.insertBefore(row, copied?.nextSibling ?? null);
  rearranged(fieldsOf(row)[0]);
}

function addColumn() {
  const head = columnHead("");
  columns.append(head);
  for (const row of every(".cells", cards)) row.append(cardCell(""));
  rearranged(fieldsOf(head)[0]);
}

/** @param {Element} parent @param {Element} child @param {number} index */
const insert = (parent, child, index) => parent.insertBefore(child, parent.children[index] ?? null);

/** @param {HTMLElement} row @param {"rule" | "card"} what */
function deleteRow(row, what) {
  const list = what === "rule" ? rules : cards;
  const index = rowsOf(list).indexOf(row);
  const neighbour = row.nextElementSibling ?? row.previousElementSibling;
  row.remove();
  const putBack = () => {
    // Columns may have been added since, always at the end. Any that were deleted since are back by now.
    const missing = what === "card" ? columns.children.length - fieldsOf(row).length : 0;
    for (let count = 0; count < missing; count++) the(".cells", HTMLElement, row).append(cardCell(""));
    insert(list, row, index);
    rearranged(fieldsOf(row)[0]);
  };
  deleted.push({ what, putBack });
  rearranged(neighbour?.querySelector(".tools > :last-child") ?? undo);
}

/** @param {HTMLElement} head */
function deleteColumn(head) {
  const index = rowsOf(columns).indexOf(head);
  const gone = new Map(every(".cells", cards).map((row) => [row, row.children[index]]));
  for (const cell of [head, ...gone.values()]) cell.remove();
  const putBack = () => {
    insert(columns, head, index);
    for (const row of every(".cells", cards)) insert(row, gone.get(row) ?? cardCell(""), index);
    rearranged(fieldsOf(head)[0]);
  };
  deleted.push({ what: "column", putBack });
  rearranged(undo);
}

/** @param {Remark} remark @param {string} kind @param {string} column */
export function drawRemark(remark, kind, column = "") {
  const drawn = drawProblem({ ...remark, column });
  drawn.classList.add(kind);
  return drawn;
}

/**
 * Put each remark and reading beside its row. The cells must be those that were checked.
 * @param {Findings} findings @returns {HTMLElement[]} the remarks that belong to no row
 */
export function annotate(findings) {
  const names = valuesOf(columns);
  const unplaced = new Map([
    ...findings.problems.map((remark) => /** @type {const} */ ([remark, "mistake"])),
    ...findings.notes.map((remark) => /** @type {const} */ ([remark, "caution"])),
  ]);
  faces.clear();
  for (const [row, face] of Object.entries(findings.faces)) faces.set(row, face);
  for (const tab of /** @type {const} */ (["rules", "cards"]))
    for (const [index, row] of rowsOf(tab === "rules" ? rules : cards).entries()) {
      const number = index + FIRST_ROW;
      const own = [...unplaced].filter(([remark]) => remark.tab === tab && remark.row === number);
      const faulty = own.filter(([, kind]) => kind === "mistake").map(([{ cell }]) => (tab === "rules" ? 1 : cell));
      const understood = findings[tab][number];
      const said = the(".said", HTMLElement, row);
      said.id = `said-${tab}-${number}`;
      said.classList.remove("outdated");
      fill(
        said,
        ...own.map(([remark, kind]) => drawRemark(remark, kind, names[remark.cell ?? -1])),
        understood && html("p", { class: "understood" }, html("b", {}, "Understood as: "), understood),
      );
      row.classList.toggle("faulty", faulty.length > 0);
      for (const [cell, field] of fieldsOf(row).entries()) {
        field.setAttribute("aria-invalid", String(faulty.includes(cell)));
        field.setAttribute("aria-describedby", said.id);
      }
      for (const [remark] of own) unplaced.delete(remark);
      if (tab === "cards") drawLook(the(".look", HTMLElement, row), String(number));
    }
  return [...unplaced].map(([remark, kind]) => drawRemark(remark, kind));
}

/** @param {HTMLElement} place @param {string} design */
function drawLook(place, design) {
  const key = `${design} ${JSON.stringify(faces.get(design))}`;
  if (place.dataset.key === key) return;
  place.dataset.key = key;
  if (!faces.has(design)) return fill(place);
  const look = button("", () => openDialog([drawEnlarged({ design })], []), {
    "aria-label": `Look at the card in row ${design}`,
  });
  fill(look, drawThumbnail({ design }));
  fill(place, look);
}

columns.addEventListener("input", label);
for (const list of [rules, cards])
  list.addEventListener("input", ({ target }) => {
    if (target instanceof Element) target.closest(".row")?.querySelector(".said")?.classList.add("outdated");
  });
// As in a spreadsheet, Enter goes down a column. Shift and Enter begins a new line in the cell.
cards.addEventListener("keydown", (event) => {
  const field = event.target;
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || !(field instanceof HTMLTextAreaElement)) return;
  event.preventDefault();
  const row = field.closest(".row");
  if (row?.nextElementSibling) fieldsOf(row.nextElementSibling)[fieldsOf(row).indexOf(field)].focus();
});
undo.addEventListener("click", () => deleted.pop()?.putBack());
the("#add-rule", HTMLElement).addEventListener("click", () => addRule());
the("#add-card", HTMLElement).addEventListener("click", () => addCard());
the("#add-column", HTMLElement).addEventListener("click", addColumn);
