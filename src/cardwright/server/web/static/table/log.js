// The log, with what has happened since the player's last move marked.

import { button, classes, every, fill, html, the } from "../shared/dom.js";
import { setting } from "../shared/storage.js";
import { previewOnHover } from "./inspector.js";
import { addNews, clearNews } from "./news.js";

/** @import {Line} from "../shared/types.js" */

const WORTH_A_HEADLINE = ".line:not([hidden], .kind-drew:not(.mine))";
const SHORTEST_TO_READ = 40;
const MOST_SEEN_UNFOLDED = 3;
const log = the("#log", HTMLElement);
/** @type {Line[]} */
const told = [];
const toggle = the("#toggle-log", HTMLButtonElement);

toggle.addEventListener("click", () => {
  toggle.setAttribute("aria-expanded", String(document.body.classList.toggle("reading")));
  toggle.classList.remove("unread");
  dispatchEvent(new Event("rearrange"));
});
new ResizeObserver(() => log.scrollTo(0, log.scrollHeight)).observe(log);

/** @param {Line} line */
const isMuted = (line) => setting(`reminder.${line.kind}`, "show") === "mute";

/** @param {Line} line */
const isTalk = (line) => line.kind === "said" || line.kind === document.body.dataset.story;

/** @param {{start: number, lines: Line[]}} update @param {number | null} me @returns {Line[]} the lines that are news */
export function updateLog({ start, lines }, me) {
  const following = log.scrollHeight - log.scrollTop - log.clientHeight < 60;
  const had = log.children.length;
  while (log.children.length > start) log.lastElementChild?.remove();
  told.splice(start, told.length, ...lines);
  const news = had === 0 ? [] : lines.slice(Math.max(had - start, 0));
  const lastOwn = lines.findLastIndex((line) => line.seat === me && line.kind !== "turn" && line.kind !== "drew");
  const unread = had === 0 && me !== null && lastOwn >= 0 ? lines.slice(lastOwn + 1) : news;
  for (const line of lines) {
    const style = classes(
      `line kind-${line.kind}`,
      unread.includes(line) && "new",
      line.seat !== null && line.seat === me && "mine",
    );
    const element = html("p", { class: style, hidden: isMuted(line) }, line.text);
    previewOnHover(element, { design: line.designs[0] });
    log.append(element);
  }
  foldCardsSeen();
  if (following) log.scrollTop = log.scrollHeight;
  fill(the("#latest", HTMLElement), every(WORTH_A_HEADLINE, log).at(-1)?.firstChild?.textContent);
  if (log.children.length < had) clearNews();
  const unheard = unread.filter((line) => isTalk(line) && line.seat !== me && log.clientHeight < SHORTEST_TO_READ);
  if (unheard.length > 0) toggle.classList.add("unread");
  addNews(unread.filter((line) => line.befell || isReminder(line) || unheard.includes(line)));
  return news;
}

/** A search names every card of a deck. Its lines are only hidden, since updates count them. */
function foldCardsSeen() {
  /** @type {HTMLElement[][]} */
  const runs = [];
  for (const line of every(".kind-text-saw", log)) {
    const run = runs.at(-1);
    if (run && run.at(-1) === line.previousElementSibling) run.push(line);
    else runs.push([line]);
  }
  for (const [first, ...rest] of runs) {
    const folded = rest.length >= MOST_SEEN_UNFOLDED && first.dataset.unfolded === undefined;
    const label = folded ? `And ${rest.length} more` : undefined;
    for (const line of rest) line.classList.toggle("folded", folded);
    if (first.querySelector("button")?.textContent === label) continue;
    const unfold = () => {
      first.dataset.unfolded = "";
      foldCardsSeen();
      log.focus({ preventScroll: true });
    };
    first.querySelector("button")?.remove();
    if (label) first.append(button(label, unfold));
  }
}

/** The card of a seat's line of this kind, in the latest time round the table. @param {{seat: number, kind: string}} wanted */
export function lastCard({ seat, kind }) {
  const passed = new Set();
  for (const line of [...told].reverse()) {
    if (line.kind !== kind) continue;
    if (passed.has(line.seat)) break;
    if (line.seat === seat) return line.designs[0];
    passed.add(line.seat);
  }
}

export function markLogRead() {
  for (const line of every(".new", log)) line.classList.remove("new");
  clearNews();
}

/** @param {Line} line */
function isReminder(line) {
  return !isMuted(line) && every("[data-reminder]").some((select) => select.dataset.reminder === line.kind);
}
