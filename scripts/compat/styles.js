// The features that a style sheet uses.

import { definitionSyntax, generate, lexer, parse, property, walk } from "css-tree";
import { entry, known, likeliest } from "./support.js";

const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
];

/** A feature and all that are filed under it. */
function family(feature) {
  const keys = Object.keys(entry(feature)).filter((key) => key !== "__compat");
  return [feature, ...keys.flatMap((key) => family(`${feature}.${key}`))];
}
const TYPES = family("css.types").filter(known);

function longhands(name) {
  const found = [];
  const syntax = lexer.getProperty(name)?.syntax;
  if (syntax) definitionSyntax.walk(syntax, (node) => node.type === "Property" && found.push(node.name));
  return found.flatMap((part) => [part, ...longhands(part)]);
}

function ofKeyword(word, name) {
  const own = [`css.properties.${name}.${word}`, `css.types.${name}.${word}`, `css.types.global_keywords.${word}`];
  return own.find(known) ?? likeliest(longhands(name).map((part) => `css.properties.${part}.${word}`));
}

function ofFunction(node, name) {
  const called = node.name.toLowerCase();
  const described = (type) => entry(type).__compat.description === `<code>${called}()</code>`;
  const types = TYPES.filter((type) => described(type) || type.endsWith(`.${called}-function`));
  const depth = (type) => type.split(".").length;
  const nearest = types.filter((type) => depth(type) === Math.min(...types.map(depth)));
  const feature = likeliest(nearest) ?? TYPES.find((type) => type.endsWith(`.${called}`));
  const parts = node.children.toArray();
  const words = parts.filter((part) => part.type === "Identifier").map((part) => part.name);
  // These first took only a percentage for lightness, and only a number after it.
  const mixed = /^(ok)?l(ch|ab)$/.test(called) && (parts[0]?.type === "Number" || parts[1]?.type === "Percentage");
  return [
    feature,
    `css.properties.${name}.${called}_function`,
    words.includes("from") && `${feature}.relative_syntax`,
    words.includes("in") && `${feature}.interpolation_color_space`,
    mixed && `${feature}.mixed_type_parameters`,
  ];
}

function ofNode(node, { declaration, rule, atrule }) {
  const name = declaration ? property(declaration.property).basename : "";
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`, rule && "css.selectors.nesting"];
    case "Rule":
      return [rule && "css.selectors.nesting"];
    case "NestingSelector":
      return ["css.selectors.nesting"];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Nth":
      return [node.selector && "css.selectors.nth-child.of_syntax"];
    case "Feature":
      return [`css.at-rules.${atrule.name}.${node.name.replace(/^(min|max)-/, "")}`];
    case "FeatureRange":
      return [`css.at-rules.${atrule.name}.range_syntax`];
    case "Dimension":
      return [`css.types.length.${UNITS.find(([start]) => start.test(node.unit))?.[1] ?? node.unit}`];
    case "Function":
      return ofFunction(node, name);
    case "Identifier":
      return [
        declaration ? ofKeyword(node.name, name) : node.name === "or" && `css.at-rules.${atrule?.name}.or_syntax`,
      ];
    case "Operator":
      return [name === "content" && node.value.trim() === "/" && "css.properties.content.alt_text"];
    case "Declaration": {
      const own = property(node.property).basename;
      return [`css.at-rules.${atrule?.name}.${own}`, `css.properties.${own}`].filter(known).slice(0, 1);
    }
    default:
      return [];
  }
}

/** The vendor prefixes with which a block sets a property, counting none as "". */
function prefixesOf(declaration, block) {
  const { basename } = property(declaration.property);
  const set = (block?.children.toArray() ?? [declaration]).filter((node) => node.type === "Declaration");
  return set.map((node) => property(node.property)).flatMap((each) => (each.basename === basename ? each.vendor : []));
}

export function usedInStyles(text) {
  const uses = [];
  const unread = [];
  const tested = []; // what the enclosing @supports rules ask about may be used inside them
  const onParseError = (error) => unread.push({ line: error.line, unreadable: error.message });
  walk(parse(text, { positions: true, parseCustomProperty: true, onParseError }), {
    enter(node) {
      if (node.type === "Atrule" && node.name === "supports") tested.push([]);
      const prefixes = node.type === "Declaration" ? prefixesOf(node, this.block) : undefined;
      for (const feature of ofNode(node, this).filter((each) => each && known(each))) {
        if (this.atrulePrelude && this.atrule.name === "supports") {
          if (!generate(this.atrulePrelude).startsWith("not")) tested.at(-1).push(feature);
        } else if (!tested.flat().includes(feature)) uses.push({ feature, prefixes, line: node.loc.start.line });
      }
    },
    leave(node) {
      if (node.type === "Atrule" && node.name === "supports") tested.pop();
    },
  });
  return [...uses, ...unread];
}
