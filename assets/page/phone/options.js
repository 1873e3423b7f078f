// A table's rules: in brief, and as a form.

import { element } from "../dom.js";
import { t } from "./setup.js";
import { choice, item, openSheet, updateSheet } from "./widgets.js";

/**
 * @typedef {import("./state.js").Rules} Rules
 * @typedef {{first_flip_decides?: boolean, lowest_clears_mines?: boolean, flag_taker?: string}} FlipOptions
 * @typedef {{duel: boolean, board: string, mode: string, rules: string, move_seconds: number | null, quiet_draw: boolean, tracker: boolean, flip?: FlipOptions}} Options
 */

/** @type {Options} */
export const USUAL_OPTIONS = { duel: false, board: "cross", mode: "dark", rules: "classic", move_seconds: 30, quiet_draw: true, tracker: true };

/**
 * @param {Rules} rules
 * @returns {Options}
 */
export const optionsOf = ({ seating, board, mode, direction, move_seconds, quiet_draw, tracker, contest, flip }) => ({
  duel: seating !== "four",
  rules: contest ? "contest" : direction === "clockwise" ? "classic" : "qq",
  quiet_draw: quiet_draw !== null,
  ...{ board, mode, move_seconds, tracker, flip },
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
  if (rules.mode === "flip") return t("mode-flip");
  return t("table-title", { mode: modeName(options.duel, options.mode), rules: t(`rules-${options.rules}`) });
}

/**
 * @param {string} title
 * @param {Options} initial
 * @param {[string, (options: Options) => unknown][]} endings The buttons at the foot.
 */
export function chooseOptions(title, initial, endings) {
  const options = { ...initial };
  const flip = (options.flip = { first_flip_decides: false, lowest_clears_mines: false, flag_taker: "any", ...initial.flip });
  /**
   * @template Value
   * @param {string} label
   * @param {Value} chosen
   * @param {[Value, string][]} values
   * @param {(value: Value) => unknown} choose
   */
  const field = (label, chosen, values, choose) =>
    element("div", "field", element("span", "hint", label), choice(values, chosen, (value) => (choose(value), updateSheet())));
  /** @param {string} game */
  const chooseGame = (game) => {
    options.duel = game !== "four";
    if (game === "flip") options.mode = "flip";
    else if (!modes().includes(options.mode)) options.mode = "dark";
  };
  const modes = () => (options.duel ? ["dark", "open"] : ["dark", "partners", "open"]);
  const deployedFields = () => [
    options.duel && field(t("setup-board"), options.board, ["cross", "classic"].map((board) => [board, t(`board-${board}`)]), (board) => (options.board = board)),
    field(t("setup-mode"), options.mode, modes().map((mode) => [mode, modeName(options.duel, mode)]), (mode) => (options.mode = mode)),
    field(t("setup-rules"), options.rules, ["classic", "qq"].map((rules) => [rules, t(`rules-${rules}`)]), (rules) => (options.rules = rules)),
  ];
  const flipFields = () => [
    field(t("flip-colours"), flip.first_flip_decides, [[false, t("flip-twice")], [true, t("flip-first")]], (on) => (flip.first_flip_decides = on)),
    field(t("flip-mines"), flip.lowest_clears_mines, [[false, t("flip-engineers")], [true, t("flip-lowest")]], (on) => (flip.lowest_clears_mines = on)),
    field(t("flip-flag"), flip.flag_taker, ["any", "engineer", "lowest"].map((taker) => [taker, t(`taker-${taker}`)]), (taker) => (flip.flag_taker = taker)),
  ];
  /** @type {[number | null, string][]} */
  const clocks = [15, 30, 60, 120, null].map((seconds) => [seconds, seconds ? t("seconds", { seconds }) : t("setup-no-clock")]);
  const content = () => {
    const game = options.mode === "flip" ? "flip" : options.duel ? "two" : "four";
    return [
      field(t("setup-players"), game, [["four", t("setup-four")], ["two", t("setup-two")], ["flip", t("mode-flip")]], chooseGame),
      ...(game === "flip" ? flipFields() : deployedFields()),
      field(t("setup-clock"), options.move_seconds, clocks, (seconds) => (options.move_seconds = seconds)),
    ];
  };
  const buttons = endings.map(([label, action], index) => item(label, () => action(options), index === endings.length - 1 ? "primary" : ""));
  openSheet(title, content, { foot: [element("div", "row", ...buttons)] });
}
