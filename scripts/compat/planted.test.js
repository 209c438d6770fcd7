// Plants one thing in each file, and expects the check to name it, or to pass it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const PASSES = "";
const PLANTED = [
  ["css", "a { color: light-dark(red, blue) }", "light-dark"],
  ["css", "a { --ink: color-mix(in srgb, red, blue) }", "color-mix"],
  ["css", "a { color: var(--ink, oklch(from red l c h)) }", "oklch.relative_syntax"],
  ["css", "a { color: oklch(0.5 0.1 20) }", "mixed_type_parameters"],
  ["css", "a { background: linear-gradient(in oklab, red, blue) }", "interpolation_color_space"],
  ["css", "@container (min-width: 1px) { a { top: 0 } }", "at-rules.container"],
  ["css", "a { container-type: size }", "container-type"],
  ["css", "a { --width: calc(100cqw - 1px) }", "container_query_length_units"],
  ["css", "a { height: 2lh }", "length.lh"],
  ["css", "a { grid-template-columns: subgrid }", "subgrid"],
  ["css", "a { grid-template: subgrid / var(--columns) }", "subgrid"],
  ["css", "a { justify-content: safe center }", "safe"],
  ["css", "a { place-items: safe center }", "safe"],
  ["css", "a { overflow: clip }", "clip"],
  ["css", "a { &:hover { top: 0 } }", "nesting"],
  ["css", "a { .b { top: 0 } }", "nesting"],
  ["css", "a { @media print { top: 0 } }", "nesting"],
  ["css", "a { user-select: none }", "-webkit-"],
  ["css", "a { mask: url(a.svg) }", "-webkit-"],
  ["css", "a { mask-image: url(a.svg) }", "-webkit-"],
  ["css", "a { backdrop-filter: blur(1px) }", "-webkit-"],
  ["css", "a:user-invalid { top: 0 }", "user-invalid"],
  ["css", "@media (width < 30rem) { a { top: 0 } }", "range_syntax"],
  ["css", "@supports (top: 0) { a { top: 1cqw } }", "container_query_length_units"],
  ["css", "@supports (top: 1cqw) { a { top: 2cqw } }", PASSES],
  ["css", "a { -webkit-user-select: none; user-select: none; -webkit-mask: none; mask: none }", PASSES],
  ["css", "a:has(b) { height: 1dvh; color: oklch(50% 0.1 20); outline: 0; animation: none; --off: ; }", PASSES],
  ["js", "AbortSignal.timeout(1);", "AbortSignal.timeout"],
  ["js", "document.body.inert = true;", "inert"],
  ["js", "document.body.toggleAttribute('inert');", "inert"],
  ["js", "html('div', { inert: true });", "inert"],
  ["js", "[2, 1].toSorted();", "toSorted"],
  ["js", "JSON.parse('[]').toSorted();", "toSorted"],
  ["js", "Object.groupBy([], String);", "groupBy"],
  ["js", "new Map().keys().map(String);", "Iterator.map"],
  ["js", "const { userActivation } = navigator;", "userActivation"],
  ["js", "requestIdleCallback(() => {});", "requestIdleCallback"],
  ["js", "document.addEventListener('scrollend', () => {});", "scrollend"],
  ["js", "/(?<=a)b/.test('');", "lookbehind"],
  ["js", "structuredClone([1].at(-1)); document.body.role = 'main'; ({ inert: 1 }).inert;", PASSES],
  ["html", "<div {% if shut %}inert{% endif %}></div>", "inert"],
  ["html", '<dialog class="inert"></dialog>', PASSES],
];

const folder = mkdtempSync(join(tmpdir(), "planted-"));
for (const [index, [kind, text]] of PLANTED.entries()) writeFileSync(join(folder, `at-${index}.${kind}`), text);
const check = fileURLToPath(new URL("check.js", import.meta.url));
const { status, stderr } = spawnSync(process.execPath, [check, folder], { encoding: "utf8" });
rmSync(folder, { recursive: true });

test("the check fails", () => assert.equal(status, 1));
for (const [index, [kind, text, named]] of PLANTED.entries())
  test(text, () => {
    const lines = stderr.split("\n").filter((line) => line.includes(`at-${index}.${kind}:1: `));
    if (named === PASSES) assert.deepEqual(lines, []);
    else assert.ok(lines.join().includes(named), lines.join());
  });
