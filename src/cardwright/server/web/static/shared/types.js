// What the server sends. The parts of a board are made by cardwright.engine.display.board.

/**
 * @typedef {{label: string, value: number | string, icon: string, style: string}} Badge
 * @typedef {{label: string, text: string, style: string, edge: "top" | "bottom"}} Band
 * @typedef {{rank: string, colour: string, shape: string, figure: string, pips: [number, number, number][],
 *   suit: string, caption: string}} Index
 * @typedef {{name: string, kind: string, style: string, text: string, flavour: string, copies: number,
 *   cost: Badge[], stats: Badge[], bands: Band[], plays_as?: string, by_hand?: boolean, index?: Index,
 *   art?: {icon?: string, box?: string, picture?: string}}} Face
 * @typedef {{text: string, rule: string, use?: string}} Obstacle
 * @typedef {{design?: string, name?: string, back?: string, target?: string, badges?: Badge[], tucked?: Card[],
 *   turned?: boolean, picked?: boolean, style?: string, why?: Obstacle, closed?: Obstacle[],
 *   now?: {reasons: string[], cost?: Badge[], stats?: Badge[]}}} Card
 * @typedef {"large" | "small" | "strip"} Size
 *
 * @typedef {{title: string, style?: string, target?: string, subject?: boolean, about?: string, menu?: number[],
 *   quick?: {move: number, label: string}}} Common
 * @typedef {Common & {part: "group", parts: Part[]}} Group
 * @typedef {Common & {part: "player", seat: number, subtitle: string, parts: Part[], summary?: Part[]}} Player
 * @typedef {Common & {part: "row", cards: Card[], size: Size, slots: number, columns?: number,
 *   recalls?: {seat: number, kind: string}}} Row
 * @typedef {Common & {part: "fan", cards: Card[]}} Fan
 * @typedef {Common & {part: "pile", count: number, back: string, cards: Card[]}} Pile
 * @typedef {Common & {part: "counter", value: number | string, icon: string}} Counter
 * @typedef {Common & {part: "meter", value: number, limit: number, icon: string}} Meter
 * @typedef {Common & {part: "track", position: number, spaces: string[], icon: string}} Track
 * @typedef {Common & {part: "die", value: number}} Die
 * @typedef {Common & {part: "note", text: string, opener?: string}} Note
 * @typedef {Common & {part: "sums", headings: string[], rows: (number | string)[][]}} Sums
 * @typedef {Group | Player | Row | Fan | Pile | Counter | Meter | Track | Die | Note | Sums} Part
 *
 * @typedef {{move: number, label: string, target: string, detail?: string, warning?: string}} Offer
 * @typedef {{kind: string, text: string, seat: number | null, designs: string[], befell?: boolean}} Line
 * @typedef {{game: string, seat: number | null, players: string[], options: Record<string, string | number>,
 *   winners: number[], manner: string | null, waiting: number[], prompt: string, about: string | null,
 *   board: {status: string, table: Part[], hand: Part[], result: Part[], purse?: Part[], by_hand?: boolean}}} View
 * @typedef {{name: string, label: string, title: string, on: boolean, offered: boolean, lasting: boolean}} Shortcut
 * @typedef {{asked: boolean, in_chain: boolean, can_undo: boolean, always_allow: boolean, muted: string[],
 *   away: boolean, can_ask_undo: boolean, undo_label: string, picks: string[], shortcuts: Shortcut[]}} You
 * @typedef {{seat: number, code: string, agreed: number[]}} Claim
 * @typedef {{status: string, players: string[], seat: number | null, key: number | null, your_turn: boolean,
 *   rematch: string | null, seatless: string | null, name: string, code: string, agreed: string[]}} Standing
 * @typedef {{view: View, over: boolean, decision: number | null, moves: Offer[], you: You | null,
 *   bots: (string | null)[], presence: ("here" | "away" | "gone" | null)[], spectators: number, stakes: string[],
 *   rematch: string | null, beside?: {seat: number, asked: boolean}[], fault: string,
 *   take_back?: {seat: number, waiting: number[]} | null, take_back_refused?: number | null, take_backs?: number[],
 *   warned?: number[], idle?: number[], claims?: Claim[], conceded?: number[], given_away?: number[],
 *   log: {start: number, lines: Line[]}}} Snapshot
 * @typedef {(action: string, body: object, seat?: number | null) => Promise<boolean>} Send
 * @typedef {{play: (offer: Offer) => void, undo: (target?: string) => void, send: Send, rematch: () => void,
 *   skip: () => void, cover: () => void}} Actions
 *
 * @typedef {{leader: string, cards: Record<string, number>}} Deck
 * @typedef {{key: number, name: string, bot: string | null, choice: string | null, choice_title: string,
 *   presence: "here" | "away" | "gone" | null, awaited: boolean}} Place
 * @typedef {{obstacle: string, chosen: boolean, shown: boolean, eligible: string[],
 *   places: {wants: boolean, picked: boolean, pick: string | null, accepted: boolean}[]}} Stake
 * @typedef {{started: boolean, cards: string | null, set_name: string | null, options: Record<string, string | number>, fewest: number, most: number, host: number,
 *   first: number | null, patience: number | null, take_backs: boolean, awaited: number, choices: Record<string, string>,
 *   you: {key: number, has_collection: boolean} | null, founder: number, claims: Claim[], places: Place[],
 *   stake: Stake | null}} Lobby
 * @typedef {{holdings: import("./holdings.js").Holdings, hostKey?: number, decks: import("./collection.js").NamedDeck[],
 *   ask: (path: string, body: object, key?: number) => Promise<unknown>,
 *   act: (path: string, body: object, key?: number) => Promise<void>}} Visit One device's part in a lobby.
 */

export {};
