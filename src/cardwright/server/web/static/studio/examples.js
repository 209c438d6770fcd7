// Example cards that show what the game's cards can say. Any of them can be added to the set.

import { drawEnlarged, faces } from "../shared/cards.js";
import { closeDialog, openDialog } from "../shared/dialog.js";
import { button, html } from "../shared/dom.js";
import { request } from "../shared/server.js";
import { list, SPARE } from "./card-list.js";
import { openPanel } from "./card-panel.js";
import { set } from "./open-set.js";

/** @import {Face} from "../shared/types.js" */
/** @import {Cells} from "./types.js" */

export async function showExamples() {
  /** @type {{topic: string, cells: Cells, face: Face}[]} */
  const examples = await request(`/games/${set.game}/examples`);
  /** @param {(typeof examples)[0]} example */
  const drawExample = ({ cells, face }) => {
    faces.set("example", face);
    const add = () => {
      closeDialog();
      list.add({ ...cells, ...SPARE, name: list.unusedName(face.name) });
      openPanel("name");
    };
    return html("figure", {}, drawEnlarged({ design: "example" }), button("Add one like it", add));
  };
  const topics = [...new Set(examples.map(({ topic }) => topic))].flatMap((topic) => [
    html("h3", {}, topic),
    html("div", { class: "catalogue-cards" }, ...examples.filter((each) => each.topic === topic).map(drawExample)),
  ]);
  const reference = html("a", { href: `/games/${set.game}/phrases`, target: "_blank" }, "Every phrase, for reference");
  openDialog(
    [html("div", { class: "roomy", id: "examples" }, html("h2", {}, "What cards can say"), ...topics, reference)],
    [],
  );
}
