// Fails if the client uses what one of our oldest browsers lacks.
//
//   node scripts/compat/check.js [--oldest] [FOLDER...]
//
// --oldest prints instead the first version of each browser that has everything used, and what decides it.

import { readdirSync, readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { parseArgs } from "node:util";
import { allowed } from "./allowed.js";
import { usedInMarkup } from "./markup.js";
import { usedInScripts } from "./scripts.js";
import { usedInStyles } from "./styles.js";
import { compare, data, lacking, OLDEST, since } from "./support.js";

function usedIn(folders) {
  const files = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => resolve(folder, name)),
  );
  const ending = (end) => files.filter((file) => file.endsWith(end));
  const read = (end, find) =>
    ending(end).flatMap((file) => find(readFileSync(file, "utf8")).map((use) => ({ file, ...use })));
  return [...read(".css", usedInStyles), ...read(".html", usedInMarkup), ...usedInScripts(ending(".js"))];
}

function fault(use) {
  if (use.unreadable) return `cannot be read, perhaps because of nesting: ${use.unreadable}`;
  const browsers = lacking(use);
  if (browsers.length === 0) return "";
  const needs = browsers.map((browser) => `${data.browsers[browser].name} ${since(use, browser) ?? "(none yet)"}`);
  const mended = lacking({ ...use, prefixes: ["", "-webkit-"] }).length === 0;
  return `${use.feature} needs ${mended ? "its -webkit- form too" : needs.join(", ")}`;
}

function printOldest(uses) {
  for (const browser of Object.keys(OLDEST)) {
    const firsts = uses.map((use) => since(use, browser) ?? "none yet");
    const latest = firsts.toSorted(compare).at(-1);
    const deciding = new Set(uses.filter((_, index) => firsts[index] === latest).map((use) => use.feature));
    console.log(`${data.browsers[browser].name} ${latest}: ${[...deciding].join(", ")}`);
  }
}

const { values, positionals } = parseArgs({ options: { oldest: { type: "boolean" } }, allowPositionals: true });
const uses = usedIn(positionals.length > 0 ? positionals : ["src", "examples"]).filter(
  (use) => use.unreadable || !allowed(use),
);
if (values.oldest) printOldest(uses.filter((use) => use.feature));
else {
  const faults = uses.filter(fault).map((use) => `${relative("", use.file)}:${use.line}: ${fault(use)}`);
  for (const line of new Set(faults)) console.error(line);
  process.exitCode = faults.length > 0 ? 1 : 0;
}
