// Drawing a board from its parts, with whatever makes a move lit. Nothing here knows a rule.

import { drawBack, drawBadges, drawFace, spoken } from "./cards.js";
import { classes, html, icon } from "./dom.js";

/** @import {Card, Counter, Die, Fan, Meter, Offer, Part, Pile, Player, Row, Size, Snapshot, Sums, Track} from "./types.js" */

/**
 * @typedef {object} Hands What a tap does.
 * @property {(card: Card, offers: Offer[], event: MouseEvent) => void} tapCard
 * @property {(card: Card, offers: Offer[]) => void} inspect
 * @property {(title: string, offers: Offer[]) => void} tapPart
 * @property {(title: string, cards: Card[]) => void} browse
 * @property {(element: HTMLElement, card: Card, caption?: string) => void} previewOnHover
 */

const MOST_PIPS = 12;
const DIE_PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @template T @param {number} count @param {(index: number) => T} make */
function times(count, make) {
  return Array.from({ length: Math.max(count, 0) }, (_, index) => make(index));
}

export class Painter {
  /** The targets that something on the board stands for. Other moves need buttons. @type {Set<string>} */
  placed = new Set();

  /** @param {Snapshot} snapshot @param {Offer[]} offers @param {Hands} hands */
  constructor(snapshot, offers, hands) {
    this.snapshot = snapshot;
    this.offers = offers;
    this.hands = hands;
  }

  /** @param {string | undefined} target */
  offersFor(target) {
    if (target) this.placed.add(target);
    return this.offers.filter((offer) => offer.target === target);
  }

  /** @param {Card} card @param {Size} size @returns {HTMLElement} */
  card(card, size) {
    const offers = this.offersFor(card.target);
    const element = html(
      "button",
      {
        type: "button",
        class: classes(
          "card",
          size,
          card.style,
          card.turned && "turned",
          card.picked && "picked",
          offers.length > 0 && "lit",
        ),
        "data-target": card.target,
        "data-design": card.design,
        "aria-label": [...offers.map((offer) => offer.label), spoken(card)].join(". "),
      },
      drawFace(card),
      drawBadges(card),
    );
    element.addEventListener("click", (event) => this.hands.tapCard(card, offers, event));
    element.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      this.hands.inspect(card, offers);
    });
    this.hands.previewOnHover(element, card, offers.map((offer) => offer.label).join(" · ") || card.why?.text);
    if (!card.tucked) return element;
    return html(
      "div",
      { class: classes("stack", size) },
      element,
      ...card.tucked.map((under) => this.card(under, "strip")),
    );
  }

  /** @param {Part} part @param {string} path names the part from one snapshot to the next @returns {HTMLElement} */
  part(part, path) {
    const offers = this.offersFor(part.target);
    const key = `${path}/${part.title}`;
    const element = html(
      "div",
      { class: classes("part", part.part, part.style, offers.length > 0 && "lit"), "data-key": key },
      ...this.inside(part, key),
    );
    if (part.part === "player") this.seat(element, part);
    if (part.part === "pile") element.dataset.count = String(part.count);
    if (part.part === "fan") element.dataset.count = String(part.cards.length);
    if ("value" in part) element.dataset.value = String(part.value);
    if (part.title && "parts" in part) {
      element.role = "group";
      element.ariaLabel = part.title;
    }
    if (offers.length > 0) {
      const label = offers.map((offer) => offer.label).join(", or ");
      const cover = html("button", {
        type: "button",
        class: "cover lit",
        "aria-label": label,
        title: label,
        "data-target": part.target,
      });
      cover.addEventListener("click", () => this.hands.tapPart(part.title, offers));
      element.append(cover);
    }
    return element;
  }

  /** @param {Part[]} parts @param {string} path */
  parts(parts, path) {
    return parts.map((part, index) => this.part(part, `${path}/${part.target ?? (part.title ? "" : index)}`));
  }

  /** @param {Part} part @param {string} key */
  inside(part, key) {
    const title = part.title && html("span", { class: "title" }, part.title);
    switch (part.part) {
      case "group":
        return [title, html("div", { class: "parts" }, ...this.parts(part.parts, key))];
      case "player":
        return [this.nameplate(part), html("div", { class: "parts" }, ...this.parts(part.parts, key))];
      case "row":
        return [title, this.row(part)];
      case "fan":
        return [title, this.fan(part)];
      case "pile":
        return [this.pile(part), title];
      case "counter":
        return counter(part);
      case "meter":
        return [title, ...meter(part)];
      case "track":
        return [title, track(part)];
      case "die":
        return [die(part), title];
      case "note":
        return [part.text];
      case "sums":
        return [sums(part)];
    }
  }

  /** @param {HTMLElement} element @param {Player} player */
  seat(element, { seat }) {
    element.dataset.seat = String(seat);
    element.classList.toggle("waited-for", this.snapshot.view.waiting.includes(seat));
    element.classList.toggle("mine", seat === this.snapshot.view.seat);
  }

  /** @param {Player} player */
  nameplate({ seat, title, subtitle }) {
    const { view, bots, presence } = this.snapshot;
    const tags = [view.waiting.includes(seat) && "To move", view.winners.includes(seat) && "Winner"];
    const player = bots[seat]
      ? presence[seat]
        ? "Bot standing in"
        : "Bot"
      : presence[seat] !== "here" && presence[seat] && "Away";
    return html(
      "div",
      { class: "nameplate" },
      html("span", { class: "title" }, seat === view.seat ? "You" : title),
      subtitle && html("span", { class: "subtitle" }, subtitle),
      player && html("span", { class: "tag" }, player),
      ...tags.map((tag) => tag && html("span", { class: "tag strong" }, tag)),
    );
  }

  /** @param {Row} row */
  row({ cards, size, slots }) {
    const empty = times(slots - cards.length, () => html("span", { class: `slot ${size}` }));
    return html("div", { class: `cards ${size}` }, ...cards.map((card) => this.card(card, size)), ...empty);
  }

  /** @param {Fan} fan */
  fan({ cards }) {
    const unknown = cards.filter((card) => !card.design).map((card) => card.back ?? "");
    const bundles = [...new Set(unknown)].map((back) => {
      const count = unknown.filter((other) => other === back).length;
      const label = `${count} face-down ${back} ${count === 1 ? "card" : "cards"}`;
      return html(
        "span",
        { class: "bundle", role: "img", "aria-label": label, title: label },
        ...times(Math.min(count, 7), () => html("span", { class: "card tiny" }, drawBack(back))),
        html("b", {}, back ? `${count} ${back}` : count),
      );
    });
    const known = cards.filter((card) => card.design).map((card) => this.card(card, "strip"));
    return html("div", { class: "cards" }, ...bundles, ...known, cards.length === 0 && "Empty");
  }

  /** @param {Pile} pile */
  pile({ title, count, back, cards }) {
    const label = `${title}: ${count} ${count === 1 ? "card" : "cards"}`;
    const look = count === 0 ? html("span", { class: "slot" }) : cards[0] ? drawFace(cards[0]) : drawBack(back);
    const content = [look, html("b", { class: "count" }, count)];
    const style = classes("card tiny", count > 1 && "thick");
    if (cards.length === 0) return html("span", { class: style, role: "img", "aria-label": label }, ...content);
    const lit = cards.flatMap((card) => this.offersFor(card.target)).length > 0;
    const element = html(
      "button",
      { type: "button", class: classes(style, lit && "lit"), "aria-label": `${label}. Look through` },
      ...content,
    );
    element.addEventListener("click", () => this.hands.browse(title, cards));
    return element;
  }
}

/** @param {Counter} counter */
function counter({ title, value, icon: name }) {
  return [icon(name), html("b", { class: "value" }, value), html("span", { class: "title" }, title)];
}

/** @param {Meter} meter */
function meter({ title, value, limit, icon: name }) {
  const pips = times(limit, (index) =>
    html("span", { class: classes("pip", index < value && "full") }, index < value && icon(name)),
  );
  const level = html("span", { class: "level" });
  level.style.width = `${Math.min(Math.max(value / limit, 0), 1) * 100}%`;
  const gauge = limit > MOST_PIPS ? html("span", { class: "gauge" }, level) : html("span", { class: "pips" }, ...pips);
  gauge.role = "img";
  gauge.ariaLabel = `${title}: ${value} of ${limit}`;
  return [gauge, html("b", { class: "value", "aria-hidden": "true" }, `${value}/${limit}`)];
}

/** @param {Track} track */
function track({ title, position, spaces, icon: name }) {
  const drawn = spaces.map((space, index) =>
    html(
      "span",
      { class: classes("space", index < position && "behind", index === position && "here") },
      html("span", { class: "space-name" }, space),
      index === position && html("span", { class: "pawn", "data-pawn": title }, icon(name)),
    ),
  );
  return html(
    "div",
    { class: "spaces", role: "img", "aria-label": `${title}: at ${spaces[position]}, of ${spaces.at(-1)}` },
    ...drawn,
  );
}

/** @param {Die} die */
function die({ title, value }) {
  const pips = DIE_PIPS[value - 1];
  const content = pips
    ? times(9, (index) => html("span", { class: classes(pips.includes(index) && "dot") }))
    : [html("b", {}, value || "")];
  return html("span", { class: "cube", role: "img", "aria-label": `${title}: ${value}` }, ...content);
}

/** @param {Sums} sums */
function sums({ title, headings, rows }) {
  const head = html(
    "tr",
    {},
    ...headings.map((heading) => (heading ? html("th", { scope: "col" }, heading) : html("td"))),
  );
  const body = rows.map(([name, ...cells]) =>
    html("tr", {}, html("th", { scope: "row" }, name), ...cells.map((cell) => html("td", {}, cell))),
  );
  return html(
    "table",
    {},
    title && html("caption", {}, title),
    headings.length > 0 && html("thead", {}, head),
    html("tbody", {}, ...body),
  );
}
