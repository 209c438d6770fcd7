// What the server sends to the studio.

/**
 * @import {Face} from "../shared/types.js"
 * @typedef {Record<string, string>} Cells
 * @typedef {{column: string, what: string, suggestion: string, wording: boolean, slip?: [string, string]}} Problem
 * @typedef {{row: number, tab?: string, cells: Cells, face?: Face, understood_as: string, problems: Problem[],
 *   cautions: Problem[]}} Finding What is said of one card or rule.
 * @typedef {{columns: string[], headers: Cells, known: string[], private: string[], has_text: boolean,
 *   choices: Record<string, string[]>, playable: boolean, problems: Problem[], notes: string[], not_understood: number,
 *   cards: Finding[], rules?: Finding[], title?: string, players?: number[], cooperative?: boolean, free?: boolean}} Examined
 * @typedef {{kept: (number | null)[], added: number[]}} Places
 * @typedef {{table: "cards" | "rules", place: number, words: string, other: Cells | null}} Clash
 * @typedef {{version: number, clashes?: Clash[], spare?: string[], unread?: string[], set?: string}} Made
 * @typedef {{number: number, summary: string, created: string, uploaded: boolean}} Version
 * @typedef {{id: string, title: string, stage?: string, done?: number, total?: number, failure?: string,
 *   stopping?: boolean, proposals?: number}} Report
 * @typedef {{count: number, changes: {name: string, verb: string, cells: {column: string, old: string, new: string}[]}[]}} Differences
 *
 * @typedef {{cards?: boolean | null, header?: string | null, columns: Cells, rows: Record<string, boolean>}} TabChoices
 * @typedef {{sheet: string | null, encoding: string | null, separator: string | null, tabs: Record<string, TabChoices>}} Choices
 * @typedef {{row: number, key: string | null, words: string, why?: string}} ReadRow
 * @typedef {{words: string, column: string | null, meaning: string}} Question
 * @typedef {{key: string, letter: string, header: string, meaning: string, samples: string}} ReadColumn
 * @typedef {{name: string, cards: boolean, why: string, questions?: Question[], notes?: string[], count?: number,
 *   header_row?: number, first_rows?: ReadRow[], columns?: ReadColumn[], left_out?: ReadRow[], rows?: ReadRow[]}} ReadTab
 * @typedef {{file: string, choices: Choices, sheets: string[], pictures: number, encodings: string[], meanings: string[],
 *   tabs: ReadTab[], obstacles: string[], notes: string[], missing?: string[], rows?: number, copies?: number,
 *   rules?: number, merge?: {base: number, changes: Differences, kept: Differences, clashes: string[]}}} Review
 */

export {};
