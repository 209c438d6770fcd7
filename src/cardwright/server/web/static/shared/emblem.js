// An emblem drawn from a name: a rosette of a few rings, so that no two cards look alike.

import { svg } from "./dom.js";

/** @type {Map<string, SVGElement>} */
const drawn = new Map();

/** @param {string} name */
export function hash(name) {
  let value = 2166136261;
  for (const letter of name) value = Math.imul(value ^ (letter.codePointAt(0) ?? 0), 16777619);
  return value >>> 0;
}

/** @param {string} name @returns {(low: number, high: number) => number} whole numbers, both ends included */
function dice(name) {
  let state = hash(name);
  return (low, high) => {
    state = (Math.imul(state ^ (state >>> 15), 2246822507) + 3266489909) >>> 0;
    return low + ((state >>> 8) % (high - low + 1));
  };
}

/** Each draws one spoke, pointing up, from radius `near` to `far`. @type {((near: number, far: number, w: number) => string)[]} */
const SPOKES = [
  (near, far, w) => `M0 ${-near}Q${w * 1.6} ${-(near + far) / 2} 0 ${-far}Q${-w * 1.6} ${-(near + far) / 2} 0 ${-near}`,
  (near, far, w) => `M0 ${-near}L${w} ${-(near * 0.4 + far * 0.6)} 0 ${-far} ${-w} ${-(near * 0.4 + far * 0.6)}Z`,
  (near, far, w) => `M${-w} ${-near}L0 ${-far} ${w} ${-near}Z`,
  (_, far, w) => `M0 ${-far}a${w * 0.7} ${w * 0.7} 0 1 0 .01 0Z`,
  (near, far, w) => `M${-w * 0.3} ${-near}L${-w} ${-far}H${w}L${w * 0.3} ${-near}Z`,
  (near, far, w) =>
    `M0 ${-near}C${w * 2.4} ${-near} ${w * 2} ${-far} ${-w} ${-far}C${w} ${-far * 0.8} ${w} ${-near * 1.4} 0 ${-near}`,
  (near, far, w) => `M0 ${-near}C${w * 2.2} ${-far * 1.1} ${-w * 2.2} ${-far * 1.1} 0 ${-near}`,
];

/** @param {string} name */
function draw(name) {
  const roll = dice(name);
  const order = roll(3, 8);
  /** @param {number} count @param {number} offset @param {string} d @param {string} tone */
  const ring = (count, offset, d, tone) =>
    svg(
      "g",
      { class: tone },
      ...Array.from({ length: count }, (_, at) =>
        svg("path", { d, transform: `rotate(${((at + offset) * 360) / count})` }),
      ),
    );
  /** @param {number} near @param {number} far @param {number} count */
  const spoke = (near, far, count) =>
    SPOKES[roll(0, SPOKES.length - 1)](near, far, Math.min(roll(5, 11), (far * 2.2) / count));
  const outer = order * roll(1, 2);
  const rays = order * roll(2, 3);
  return svg(
    "svg",
    { class: "emblem", viewBox: "-50 -50 100 100", "aria-hidden": "true" },
    ring(rays, 0, `M0 0L${-240 / rays} -160H${240 / rays}Z`, "rays"),
    svg("circle", { r: roll(30, 44), class: "halo" }),
    ring(outer, 0, spoke(roll(12, 22), roll(40, 46), outer), "outer"),
    ring(order, 0.5, spoke(roll(3, 9), roll(25, 34), order), "inner"),
    svg("circle", { r: roll(4, 9), class: "heart" }),
  );
}

/** @param {string} name */
export function emblem(name) {
  const original = drawn.get(name) ?? draw(name);
  drawn.set(name, original);
  const copy = /** @type {SVGElement} */ (original.cloneNode(true));
  copy.style.setProperty("--turn", `${(hash(name) % 70) - 35}deg`);
  return copy;
}
