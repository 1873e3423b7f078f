// The player's pencilled guesses. They stay in this browser.

import { element } from "../dom.js";
import { setup, t } from "./setup.js";
import { changed } from "./state.js";
import { keep, kept } from "./storage.js";
import { item, openSheet } from "./widgets.js";

/**
 * By piece.
 * @param {string} game
 */
export function notesOf(game) {
  const { marks } = kept();
  return marks?.game === game ? marks.notes : {};
}

/**
 * @param {string} game
 * @param {string} piece
 */
export function chooseMark(game, piece) {
  const note = (/** @type {string} */ label, /** @type {string} */ sign) =>
    item(label, () => (keep({ marks: { game, notes: { ...notesOf(game), [piece]: sign } } }), changed()), sign ? "paper" : "");
  const guesses = () => ["?", "!", t("mark-big"), t("mark-small")].map((sign) => note(sign, sign));
  const ranks = () => setup.ranks.map(({ name, sign, letter, rank }) => note(sign === letter || ["bomb", "mine", "flag"].includes(rank) ? name : sign, sign));
  openSheet(t("phone-mark"), () => [element("div", "marks", ...ranks(), ...guesses())], { foot: [note(t("mark-clear"), "")] });
}
