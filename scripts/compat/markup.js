// The elements and attributes that a template uses.

import { known } from "./support.js";

export function ofElement(tag, attributes) {
  const each = attributes.flatMap((name) => [`html.global_attributes.${name}`, `html.elements.${tag}.${name}`]);
  return [`html.elements.${tag}`, ...each].filter(known);
}

export function usedInMarkup(text) {
  return [...text.matchAll(/<([a-z]\w*)((?:"[^"]*"|'[^']*'|[^>"'])*)>/g)].flatMap((found) => {
    const names = found[2].replace(/"[^"]*"|'[^']*'|\{[{%].*?[%}]\}/gs, " ").match(/[\w-]+/g) ?? [];
    const line = text.slice(0, found.index).split("\n").length;
    return ofElement(found[1], names).map((feature) => ({ feature, line }));
  });
}
