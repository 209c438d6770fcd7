// Making a redrawn board move: things travel from where they were to where they are.

import { drawEnlarged } from "../shared/cards.js";
import { every, html } from "../shared/dom.js";
import { inSight } from "./layout.js";

/** @import {Line} from "../shared/types.js" */

const TURN_OVER = [{ rotate: "y 180deg", color: "transparent", scale: 1.6 }, { color: "transparent", offset: 0.5 }, {}];
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {HTMLElement} element */
const placeOf = (element) => element.getBoundingClientRect();

/** @param {HTMLElement} element */
const nameOf = (element) => element.dataset.target ?? `pawn:${element.dataset.pawn}`;

const movers = () =>
  every(".card[data-target], .pawn").filter((element) => !element.closest("dialog") && element.offsetWidth > 0);

/** Where everything is, before a redraw. */
export function survey() {
  return {
    things: new Map(movers().map((element) => [nameOf(element), { element, place: placeOf(element) }])),
    numbers: new Map(
      every("[data-count], [data-value]").map(({ dataset }) => [dataset.key, dataset.count ?? dataset.value]),
    ),
  };
}

/** @param {DOMRect} from @param {DOMRect} to */
function offset(from, to) {
  return `${from.x + from.width / 2 - to.x - to.width / 2}px ${from.y + from.height / 2 - to.y - to.height / 2}px`;
}

/**
 * A copy that flies above the page, where no scrolling row can clip it.
 * @param {HTMLElement} element @param {DOMRect} place @param {Keyframe[]} frames @param {number} duration
 */
function fly(element, place, frames, duration) {
  const ghost = html("div", { class: "ghost", "aria-hidden": "true" }, element.cloneNode(true));
  for (const copy of every("*", ghost)) {
    copy.removeAttribute("data-target");
    copy.setAttribute("tabindex", "-1");
    copy.classList.remove("lit");
  }
  Object.assign(ghost.style, { left: `${place.x}px`, top: `${place.y}px` });
  ghost.style.setProperty("--ghost-width", `${place.width}px`);
  ghost.style.setProperty("--tall", `${place.height}px`);
  document.body.append(ghost);
  ghost.animate(frames, { duration, easing: "ease-in-out" }).finished.finally(() => ghost.remove());
}

/** @param {HTMLElement} element @param {DOMRect} from @param {number} duration */
function arrive(element, from, duration) {
  const to = placeOf(element);
  const distance = Math.hypot(from.x - to.x, from.y - to.y);
  if (distance < 2 || to.width === 0 || from.width === 0) return;
  const frames = [{ translate: offset(from, to) }, { translate: "0 0" }];
  if (distance < 150 || !element.matches(".large, .small:not(.turned)")) {
    element.animate(frames, { duration, easing: "ease-in-out" });
    return;
  }
  fly(element, to, frames, duration);
  element.animate([{ opacity: 0 }, { opacity: 0 }], { duration });
}

/**
 * A card gets a new handle whenever it comes out of hiding, so where it came from is inferred from what else changed.
 * @param {ReturnType<typeof survey>} before @param {Line[]} news @param {number} duration
 */
export function animate(before, news, duration) {
  if (reduced.matches || duration === 0 || before.things.size + before.numbers.size === 0) return;
  const now = movers();
  const names = new Set(now.map(nameOf));
  const gone = [...before.things].filter(([name]) => !names.has(name)).map(([, thing]) => thing);
  /** @param {number} sign */
  const piles = (sign) =>
    every("[data-count]").filter(
      ({ dataset, offsetWidth }) =>
        offsetWidth > 0 && Math.sign(Number(dataset.count) - Number(before.numbers.get(dataset.key))) === sign,
    );
  const actor = every(`.player[data-seat="${news[0]?.seat}"]`)[0];
  for (const element of now) {
    const twin = gone.findIndex((thing) => thing.element.dataset.design === element.dataset.design);
    const source = piles(-1)[0] ?? actor;
    const known = before.things.get(nameOf(element)) ?? (twin < 0 ? undefined : gone.splice(twin, 1)[0]);
    const from = known?.place ?? (source && placeOf(source));
    if (from) arrive(element, from, duration);
  }
  const destination = piles(1).at(-1);
  for (const { element, place } of gone) {
    const end = destination
      ? { translate: offset(placeOf(destination), place), scale: 0.4, opacity: 0.3 }
      : { opacity: 0 };
    if (element.matches(".large, .small")) fly(element, place, [{}, end], duration);
  }
  const rolled = news.some((line) => line.kind === "rolled");
  for (const element of every("[data-value]")) {
    const changed = before.numbers.get(element.dataset.key) !== element.dataset.value;
    const cube = element.querySelector(".cube");
    if (cube && (changed || rolled))
      cube.animate([{ rotate: "-300deg", scale: 1.4 }, {}], { duration: duration * 1.5, easing: "ease-out" });
    else if (changed && element.matches(".turns-over")) element.animate(TURN_OVER, duration * 2.5);
    else if (changed) element.querySelector(".value")?.animate([{}, { scale: 1.5 }, {}], duration * 1.5);
  }
}

/**
 * Hold up a card that somebody else has just used, when it cannot be seen on the screen.
 * @param {Line | undefined} line @param {number} duration
 */
export function spotlight(line, duration) {
  for (const earlier of every(".spotlight")) earlier.remove();
  const design = line?.designs[0];
  if (!line || !design || duration === 0) return;
  if (every("#board .card[data-target]").some((card) => card.dataset.design === design && inSight(card))) return;
  const held = html(
    "div",
    { class: "spotlight", "aria-hidden": "true" },
    drawEnlarged({ design }),
    html("p", {}, line.text),
  );
  document.body.append(held);
  setTimeout(() => held.remove(), duration);
}
