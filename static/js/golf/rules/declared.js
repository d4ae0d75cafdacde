// The settings and presets that scorekeeper/golf/rules declares. They arrive as rules.json.
/** @import { Message, Rules } from "../types.js" */

/**
 * @typedef {{when: Record<string, any>, unless: Record<string, any>, text: Message}} Conditional
 * @typedef {Conditional & {answer: Message, otherwise: Message | null, member: string | null,
 *   example: string | null, is_rare: boolean}} Question
 * @typedef {{type: string, low: number, high: number, optional?: boolean, below?: string | null,
 *   options: string[], most_ranks: number}} Kind
 * @typedef {{name: string, kind: Kind, group: string, questions: Question[],
 *   sentences: (Conditional & {topic: string})[], clashes: Conditional[]}} Setting
 * @typedef {{name: string, title: Message, description: Message | null, rules: Rules}} Preset
 */

/** @type {{settings: Setting[], presets: Preset[], steps: Conditional[]}} */
export const declared = { settings: [], presets: [], steps: [] };

/** @type {() => Rules & Record<string, any>} */
export const classic = () => declared.presets[0].rules;
