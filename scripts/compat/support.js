// What MDN's browser-compat-data says of a feature, which is named by its path there, such as "css.selectors.has".

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

export const OLDEST = { safari: "15.4", safari_ios: "15.4", chrome: "111", edge: "111", firefox: "121" };

export const entry = (feature) => feature.split(".").reduce((node, key) => node?.[key], data);
export const known = (feature) => entry(feature)?.__compat !== undefined;
export const compare = (one, other) => one.localeCompare(other, "en", { numeric: true });

/** The version since which a browser has had a feature without a break, or undefined. */
export function since({ feature, prefixes = [""] }, browser) {
  const all = [entry(feature).__compat.support[browser] ?? []].flat();
  // A partial form is mostly a small bug, but beside a prefixed form it means "parsed and ignored".
  const prefixed = all.some((span) => span.prefix);
  const spans = all
    .filter((span) => /\d/.test(span.version_added) && !span.flags && !span.alternative_name)
    .filter((span) => prefixes.includes(span.prefix ?? "") && !(prefixed && span.partial_implementation))
    .map((span) => ({ from: span.version_added.replace("≤", ""), until: span.version_removed }))
    .sort((one, other) => compare(other.from, one.from));
  let first;
  for (const { from, until } of spans) if (!until || (first && compare(until, first) >= 0)) first = from;
  return first;
}

/** Those of our oldest browsers that lack what is used. */
export function lacking(use) {
  return Object.keys(OLDEST).filter((browser) => {
    const first = since(use, browser);
    return !first || compare(first, OLDEST[browser]) > 0;
  });
}

/** Of several things that a name might mean, the one to judge it by: it is at fault only if all are. */
export function likeliest(features) {
  const real = features.filter(known);
  return real.find((feature) => lacking({ feature }).length === 0) ?? real[0];
}
