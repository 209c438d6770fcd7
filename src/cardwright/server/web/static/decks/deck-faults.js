// What is wrong with each card of a deck, in a few words. Whether the deck is legal is for the server to say.

import { faces } from "../shared/cards.js";

/** @import {Collection} from "../shared/collection.js" */
/** @import {Deck} from "../shared/types.js" */

/** @param {string} design @param {Deck} deck @param {Collection} collection */
export const suits = (design, deck, collection) => collection.leaders[deck.leader]?.includes(design) ?? false;

/** @param {Deck} deck @param {Collection} collection */
export const unsuited = (deck, collection) =>
  Object.keys(deck.cards).filter((design) => !suits(design, deck, collection));

/** @param {string} design @param {Deck} deck @param {Collection} collection */
export function faultsOf(design, deck, collection) {
  const count = deck.cards[design] ?? 0;
  if (count === 0) return [];
  const { owned, locked } = collection.cards[design];
  const limit = collection.most_of_a_name ?? Infinity;
  const ofItsName = Object.entries(deck.cards)
    .filter(([other]) => faces.get(other)?.name === faces.get(design)?.name)
    .reduce((sum, [, copies]) => sum + copies, 0);
  const faults = [];
  if (!suits(design, deck, collection)) faults.push("Not for this leader");
  if (ofItsName > limit) faults.push(`Over the limit of ${limit}`);
  if (count > owned - locked) faults.push(locked ? `You have ${owned - locked} unstaked` : `You own only ${owned}`);
  return faults;
}
