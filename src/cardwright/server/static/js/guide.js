// The short guide above the board in someone's first game.

import { every, fill, the } from "./dom.js";
import { remember, setting } from "./storage.js";

const guide = the("#guide", HTMLElement);
const steps = every("article", guide);
const [back, next] = ["#guide-back", "#guide-next"].map((id) => the(id, HTMLButtonElement));
const seen = `guided.${document.body.dataset.game}`;
let step = 0;

/** @param {number} to past the last step closes it */
function turn(to) {
  step = to;
  guide.hidden = step >= steps.length;
  if (guide.hidden) remember(seen, "yes");
  for (const [index, article] of steps.entries()) article.hidden = index !== step;
  fill(the("#guide-place", HTMLElement), `${step + 1} of ${steps.length}`);
  fill(next, step === steps.length - 1 ? "Got it" : "Next");
  back.disabled = step === 0;
}

back.addEventListener("click", () => turn(step - 1));
next.addEventListener("click", () => turn(step + 1));
the("#guide-skip", HTMLElement).addEventListener("click", () => turn(steps.length));

export function showGuide() {
  turn(0);
  guide.scrollIntoView();
}

export function guideNewcomer() {
  if (setting(seen, "") === "") showGuide();
}
