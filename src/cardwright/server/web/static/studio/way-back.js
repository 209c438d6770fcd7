// On a report's page: a link back to its set, in a browser that has had that set open.

import { setOfReport } from "../shared/storage.js";

const link = document.querySelector("#way-back");
const set = link instanceof HTMLAnchorElement && setOfReport(link.dataset.report ?? "");
if (set) Object.assign(link, { href: `/card-sets/${set}#lab`, textContent: "← Back to the set" });
