// Telling a story or making a pitch, from the board's invitation.

import { closeDialog, openDialog } from "../shared/dialog.js";
import { button, html } from "../shared/dom.js";

/** @import {Send} from "../shared/types.js" */

const ALOUD = "(told aloud)";
/** Kept if the dialog is closed, or the story is refused. */
let draft = "";

/** @param {string} invitation @param {string} opener said at once, so that the game keeps the chance open @param {Send} send */
export function tellStory(invitation, opener, send) {
  if (opener) send("say", { text: opener });
  const field = html("textarea", { rows: 4, maxlength: 2000, required: true, enterkeyhint: "send" }, draft);
  const form = html("form", { id: "asking" }, html("label", {}, html("h2", {}, invitation), field));
  /** @param {string} text */
  const tell = async (text) => {
    closeDialog();
    if (await send("say", { text })) draft = "";
  };
  field.addEventListener("input", () => {
    draft = field.value;
  });
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    submit.click();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    tell(field.value);
  });
  const submit = html(
    "button",
    { class: "primary", form: "asking" },
    `Tell the ${document.body.dataset.story ?? "story"}`,
  );
  openDialog([form], [submit, button("I told it aloud", () => tell(ALOUD))], "Not now");
  field.focus();
}
