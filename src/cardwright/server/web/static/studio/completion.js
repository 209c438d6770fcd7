// Offering what could be typed next: from the game's grammar in a card's text, and from its choices in other cells.

import { fill, html } from "../shared/dom.js";
import { reason, request } from "../shared/server.js";
import { set } from "./open-set.js";

/** @typedef {{words: string, replaces: number, finishes: boolean, whole?: boolean}} Completion */

const PAUSE = 80;
const LONGEST_TEXT = 1000;
export const WORDED = ["text", "plays_as"];

/** @param {string} column @param {string} typed @returns {Promise<Completion[]>} */
async function completionsFor(column, typed) {
  const choices = set.examined?.choices[column];
  if (choices) {
    const begun = choices.filter((words) => words.toLowerCase().startsWith(typed.toLowerCase()) && words !== typed);
    const isOne = choices.some((words) => words.toLowerCase() === typed.toLowerCase());
    const others = isOne ? choices.filter((words) => words !== typed) : begun;
    return others.map((words) => ({
      words,
      replaces: 0,
      finishes: typed !== "" && begun.includes(words) && !isOne,
      whole: true,
    }));
  }
  if (!WORDED.includes(column) || !set.examined?.has_text) return [];
  return request(`${set.path()}/completions`, { text: typed.slice(-LONGEST_TEXT) }).catch(
    (error) => reason(error) && [],
  );
}

/**
 * Tab takes the first if the word is unfinished. The down arrow picks among them, and then Enter takes that one.
 * @param {HTMLTextAreaElement} field @param {HTMLElement} place @param {() => string} column
 */
export function completeIn(field, place, column) {
  /** @type {Completion[]} */
  let offered = [];
  let [picked, timer, asking] = [-1, 0, false];
  const typed = () => field.value.slice(0, field.selectionStart);

  /** @param {Completion[]} completions */
  function show(completions, index = -1) {
    [offered, picked] = [completions, index];
    const options = offered.map((completion, at) => {
      const attributes = { type: "button", tabindex: -1, "aria-pressed": String(at === picked) };
      const option = html("button", attributes, completion.words);
      option.addEventListener("mousedown", (event) => event.preventDefault()); // the field keeps the keyboard
      option.addEventListener("click", () => take(completion));
      return option;
    });
    fill(place, ...options);
    options[picked]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {Completion} completion */
  function take({ words, replaces, whole }) {
    const end = whole ? field.value.length : field.selectionEnd;
    const start = whole ? 0 : field.selectionStart - replaces;
    field.setRangeText(whole || words.endsWith(".") ? words : `${words} `, start, end, "end");
    field.dispatchEvent(new Event("input"));
  }

  async function ask() {
    if (asking) return;
    asking = true;
    const asked = [column(), typed()];
    const completions = await completionsFor(asked[0], asked[1]);
    asking = false;
    if (document.activeElement !== field) return;
    if (asked[0] === column() && asked[1] === typed()) show(completions);
    else ask();
  }

  function refresh() {
    show([]);
    clearTimeout(timer);
    timer = setTimeout(ask, PAUSE);
  }

  for (const kind of ["input", "focus", "click"]) field.addEventListener(kind, refresh);
  field.addEventListener("blur", () => show([]));
  field.addEventListener("keydown", (event) => {
    if (offered.length === 0 || event.isComposing) return;
    const takes =
      event.key === "Tab" && !event.shiftKey
        ? picked >= 0 || offered[0].finishes
        : event.key === "Enter" && picked >= 0;
    const movesOn = takes && offered[0].whole; // the cell is then complete
    if (takes) take(offered[Math.max(picked, 0)]);
    else if (event.key === "ArrowDown" && field.selectionEnd === field.value.length)
      show(offered, (picked + 1) % offered.length);
    else if (["ArrowUp", "Escape"].includes(event.key) && picked >= 0)
      show(offered, event.key === "Escape" ? -1 : picked - 1);
    else return void (/^(Arrow(Left|Right|Up)|Home|End)$/.test(event.key) && refresh());
    if (!movesOn) event.preventDefault();
  });
}
