// The page's field for a sheet.

import { complain } from "../shared/dialog.js";
import { the } from "../shared/dom.js";

/** @param {(query: string, file: File) => Promise<unknown>} use `query` names the file to the server */
export function onUpload(use) {
  const upload = the("#upload", HTMLInputElement);
  upload.addEventListener("change", () => {
    const file = upload.files?.[0];
    if (file) use(`?file=${encodeURIComponent(file.name)}`, file).catch(complain);
    upload.value = "";
  });
}
