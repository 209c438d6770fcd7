// The built-ins, Web APIs and syntax that scripts use. TypeScript says what each member belongs to.

import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";
import { ofElement } from "./markup.js";
import { data, known, likeliest } from "./support.js";

const OPTIONS = { allowJs: true, checkJs: true, lib: ["lib.esnext.d.ts", "lib.dom.d.ts"], types: [] };
const SYNTAX = {
  [SyntaxKind.ClassStaticBlockDeclaration]: "javascript.classes.static.initialization_blocks",
  [SyntaxKind.ImportAttributes]: "javascript.statements.import.import_attributes",
};
const PATTERNS = [
  [/\(\?<[=!]/, "javascript.regular_expressions.lookbehind_assertion"],
  [/\(\?[ims-]+:/, "javascript.regular_expressions.modifier"],
  [/\/\w*v\w*$/, "javascript.builtins.RegExp.unicodeSets"],
];
const OWNERS = [...Object.keys(data.javascript.builtins), ...Object.keys(data.api)];

const builtIn = (symbol) => symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path));

function memberPaths(owner, member) {
  const name = owner.replace(/^Readonly|Constructor$/g, "").replace(/^\w*IteratorObject$/, "Iterator");
  const builtins = [name, `Intl.${name}`, ...(/\d+\w*Array$/.test(name) ? ["TypedArray"] : [])];
  return [...builtins.map((each) => `javascript.builtins.${each}.${member}`), `api.${name}.${member}`];
}

/** The names of a type and of all that it inherits from. */
function lineage(checker, type) {
  if (type.isUnionType() || type.isIntersectionType()) return type.getTypes().flatMap((each) => lineage(checker, each));
  const symbol = checker.getApparentType(type)?.getSymbol();
  if (!symbol) return [];
  const bases = checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes() ?? [];
  return [symbol.name, ...bases.flatMap((base) => lineage(checker, base))];
}

function ofMember(checker, receiver, member) {
  const owners = lineage(checker, checker.getTypeAtLocation(receiver));
  const written = receiver.getText();
  return [
    `api.${written}.${member}_static`,
    ...owners.flatMap((owner) => memberPaths(owner, member)),
    ...(/^(window|globalThis|self)$/.test(written) ? globalPaths(member) : []),
    `javascript.builtins.${written}.${member}`,
  ].find(known);
}

const globalPaths = (name) => [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`];

function ofAccess(checker, node) {
  const member = node.name.text;
  const symbol = checker.getSymbolAtLocation(node.name);
  if (builtIn(symbol))
    return (
      memberPaths(symbol.getParent()?.name ?? "", member).find(known) ?? ofMember(checker, node.expression, member)
    );
  // A method of something untyped can be judged only by its name.
  const called = node.parent.kind === SyntaxKind.CallExpression && node.parent.expression === node;
  return !symbol && called && likeliest(OWNERS.flatMap((owner) => memberPaths(owner, member)));
}

function ofCall(checker, { expression: callee, arguments: given }) {
  const first = given[0]?.kind === SyntaxKind.StringLiteral ? given[0].text : "";
  const keys = given.flatMap((each) => [...(each.properties ?? [])].flatMap(({ name }) => name?.text ?? []));
  const name = callee.name?.text ?? callee.text;
  if (name === "html" || name === "createElement") return ofElement(first, keys); // html and button are in dom.js
  if (name === "button") return ofElement(name, keys);
  if (name === "setAttribute" || name === "toggleAttribute") return ofElement("", [first]);
  if (callee.kind !== SyntaxKind.PropertyAccessExpression) return [];
  if (name === "addEventListener") return [ofMember(checker, callee.expression, `${first}_event`)];
  const method = keys.length > 0 && ofAccess(checker, callee);
  return keys.map((key) => `${method}.options_${key}_parameter`);
}

function ofNode(checker, node) {
  switch (node.kind) {
    case SyntaxKind.PropertyAccessExpression:
      return [ofAccess(checker, node)];
    case SyntaxKind.CallExpression:
      return ofCall(checker, node);
    case SyntaxKind.BindingElement: {
      const { initializer } = node.parent.parent;
      const member = (node.propertyName ?? node.name)?.text;
      return [
        initializer && node.parent.kind === SyntaxKind.ObjectBindingPattern && ofMember(checker, initializer, member),
      ];
    }
    case SyntaxKind.Identifier: {
      const feature = node.parent.name !== node && globalPaths(node.text).find(known);
      return [feature && builtIn(checker.getSymbolAtLocation(node)) && feature];
    }
    case SyntaxKind.RegularExpressionLiteral:
      return PATTERNS.map(([pattern, feature]) => pattern.test(node.text) && feature);
    default:
      return [SYNTAX[node.kind]];
  }
}

/** @param {string[]} files absolute paths */
export function usedInScripts(files) {
  const uses = [];
  const api = new API({ cwd: process.cwd() });
  const program = api.createProgram(files, OPTIONS);
  const { checker } = program.getProject();
  for (const file of files) {
    const source = program.getSourceFile(file);
    const visit = (node) => {
      for (const feature of ofNode(checker, node).filter((each) => each && known(each)))
        uses.push({ file, feature, line: source.getLineAndCharacterOfPosition(node.getStart()).line + 1 });
      node.forEachChild(visit);
    };
    visit(source);
  }
  api.close();
  return uses;
}
