// Tips in someone's first game, and hints. Each points at the thing itself, and a tip waits until that is on the screen.

import { openDialog } from "../shared/dialog.js";
import { every, fill, html, the } from "../shared/dom.js";
import { remember, setting } from "../shared/storage.js";
import { inSight } from "./layout.js";

/** @typedef {{words: Node, at: string[]}} Advice */

const ROOM_FOR_TIP_AND_NEWS = 700;
const WITHIN_REACH = 40; // pixels between a tip and a thing with no words between them
const box = the("#tip", HTMLElement);
const line = the("#pointer path", SVGPathElement);
const tips = every("article", the("#tips", HTMLTemplateElement).content);
const { game } = document.body.dataset;

/** @type {Advice | null} */
let showing = null;

/** @param {HTMLElement} tip */
const titleOf = (tip) => tip.firstElementChild?.textContent ?? "";
/** @returns {string[]} */
const seen = () => JSON.parse(setting(`tips.${game}`, "[]"));
/** @param {string} selector */
const find = (selector) =>
  every(selector || "#prompt").find((element) => !element.closest("dialog") && inSight(element));

export const tipsAreOn = () => setting(`guided.${game}`, "") === "";

/** Turning them on starts them afresh. @param {boolean} on */
export function setTips(on) {
  remember(`guided.${game}`, on ? "" : "yes");
  remember(`tips.${game}`, "[]");
  dismiss();
}

/** @param {Advice | null} advice */
export function showAdvice(advice) {
  showing = advice;
  box.hidden = advice === null;
  fill(the("div", HTMLElement, box), advice?.words);
  pointTip();
}

/** Show the first tip not yet seen whose thing is in sight. @returns {boolean} whether there was one */
export function chooseTip() {
  const crowded = !the("#news", HTMLElement).hidden && innerHeight < ROOM_FOR_TIP_AND_NEWS;
  const read = seen();
  if (showing || (crowded && read.length > 0) || !tipsAreOn()) return false;
  const tip = tips.find((each) => !read.includes(titleOf(each)) && find(each.dataset.at ?? ""));
  if (!tip) return false;
  remember(`tips.${game}`, JSON.stringify([...read, titleOf(tip)]));
  showAdvice({ words: tip.cloneNode(true), at: [tip.dataset.at ?? ""] });
  return true;
}

export function pointTip() {
  for (const element of every(".pointed")) element.classList.remove("pointed");
  const thing = showing?.at.map(find).find(Boolean);
  line.removeAttribute("d");
  if (!thing) return;
  thing.classList.add("pointed");
  const [from, to] = [box.getBoundingClientRect(), thing.getBoundingClientRect()];
  /** @param {number} value @param {number} low @param {number} high */
  const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
  // To anything further off, the line runs up the side of the screen, where it crosses no words.
  const centre = to.x + to.width / 2;
  const side = centre < from.x + from.width / 2 ? from.left + 3 : from.right - 3;
  const near = Math.max(to.top - from.bottom, from.top - to.bottom) < WITHIN_REACH;
  const x = near ? clamp(centre, from.left + 3, from.right - 3) : side;
  const middle = to.y + to.height / 2;
  const level = middle < from.top ? to.bottom + 2 : to.top - 2;
  const start = clamp(level, from.top, from.bottom);
  line.setAttribute("d", `M${x} ${start}V${level}H${clamp(x, to.left, to.right)}`);
}

function dismiss() {
  showAdvice(null);
  dispatchEvent(new Event("rearrange"));
}

export function showAllTips() {
  const all = html("div", { class: "all-tips", tabindex: 0 }, ...tips.map((tip) => tip.cloneNode(true)));
  openDialog([html("h2", {}, "How to play"), all], []);
}

the("button", HTMLElement, box).addEventListener("click", dismiss);
the("#felt", HTMLElement).addEventListener("scroll", pointTip);
