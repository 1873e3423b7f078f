// A table's rules: in brief, and as a form.

import { element } from "../dom.js";
import { t } from "./setup.js";
import { choice, item, openSheet, updateSheet } from "./widgets.js";

/**
 * @typedef {import("./state.js").Rules} Rules
 * @typedef {{duel: boolean, board: string, mode: string, rules: string, move_seconds: number | null, quiet_draw: boolean, tracker: boolean}} Options
 */

/** @type {Options} */
export const USUAL_OPTIONS = { duel: false, board: "cross", mode: "dark", rules: "classic", move_seconds: 30, quiet_draw: true, tracker: true };

/**
 * @param {Rules} rules
 * @returns {Options}
 */
export const optionsOf = ({ seating, board, mode, direction, move_seconds, quiet_draw, tracker }) => ({
  duel: seating !== "four",
  rules: direction === "clockwise" ? "classic" : "qq",
  quiet_draw: quiet_draw !== null,
  ...{ board, mode, move_seconds, tracker },
});

/**
 * @param {boolean} isDuel
 * @param {string} mode
 */
export const modeName = (isDuel, mode) => t(isDuel ? `duel-${mode}` : `mode-${mode}`);

/** @param {number | null} seconds */
export const clockName = (seconds) => (seconds ? t("net-clock", { seconds }) : t("chat-no-clock"));

/** @param {Rules} rules */
export function tableTitle(rules) {
  const options = optionsOf(rules);
  return t("table-title", { mode: modeName(options.duel, options.mode), rules: t(`rules-${options.rules}`) });
}

/**
 * @param {string} title
 * @param {Options} initial
 * @param {[string, (options: Options) => unknown][]} endings The buttons at the foot.
 */
export function chooseOptions(title, initial, endings) {
  const options = { ...initial };
  /**
   * @template {keyof Options} Key
   * @param {string} label
   * @param {Key} key
   * @param {[Options[Key], string][]} values
   */
  const field = (label, key, values) => {
    const choose = (/** @type {Options[Key]} */ value) => {
      options[key] = value;
      if (options.duel && options.mode === "partners") options.mode = "dark";
      updateSheet();
    };
    return element("div", "field", element("span", "hint", label), choice(values, options[key], choose));
  };
  const modes = () => (options.duel ? ["dark", "open"] : ["dark", "partners", "open"]);
  const content = () => [
    field(t("setup-players"), "duel", [[false, t("setup-four")], [true, t("setup-two")]]),
    options.duel && field(t("setup-board"), "board", ["cross", "classic"].map((board) => [board, t(`board-${board}`)])),
    field(t("setup-mode"), "mode", modes().map((mode) => [mode, modeName(options.duel, mode)])),
    field(t("setup-rules"), "rules", ["classic", "qq"].map((rules) => [rules, t(`rules-${rules}`)])),
    field(t("setup-clock"), "move_seconds", [15, 30, 60, 120, null].map((seconds) => [seconds, seconds ? t("seconds", { seconds }) : t("setup-no-clock")])),
  ];
  const buttons = endings.map(([label, action], index) => item(label, () => action(options), index === endings.length - 1 ? "primary" : ""));
  openSheet(title, content, { foot: [element("div", "row", ...buttons)] });
}
