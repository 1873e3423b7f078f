// The sheet with the moves so far, the player's losses, and the order of the ranks.

import { element } from "../dom.js";
import { positionAt } from "../position.js";
import { setup, t } from "./setup.js";
import { state } from "./state.js";
import { chip, choice, item, openSheet } from "./widgets.js";

/**
 * @typedef {import("./state.js").Game} Game
 * @typedef {import("../position.js").Piece} Piece
 */

/**
 * The strongest first.
 * @param {Piece[]} pieces
 */
export function byRank(pieces) {
  const place = (/** @type {Piece} */ piece) => setup.ranks.findIndex(({ rank }) => rank === piece.rank);
  return pieces.sort((one, other) => place(one) - place(other));
}

/**
 * @param {Game} game
 * @param {(step: number) => void} look
 */
function moves({ steps }, look) {
  if (steps.length === 1) return [element("p", "hint", t("phone-no-moves"))];
  const { pieces } = positionAt(steps, steps.length - 1);
  return steps.flatMap(({ moves: number, move, text, remarks = [] }, index) => {
    const mover = move && pieces.get(move.piece);
    const label = mover && [element("span", "number", String(number)), chip(mover), element("span", move.fight ? "accent" : "", text)];
    return [label && item(label, () => look(index), "move"), ...remarks.map((remark) => element("p", "remark", remark))];
  });
}

/**
 * @param {Game} game
 * @param {(step: number) => void} look
 */
function losses({ steps, seat }, look) {
  const { pieces } = positionAt(steps, steps.length - 1);
  const fallen = byRank([...pieces.values()].filter((piece) => piece.seat === seat && piece.fell));
  if (fallen.length === 0) return [element("p", "hint", t("losses-none"))];
  return fallen.map((piece) => {
    const index = steps.findIndex((step) => step.moves === piece.fell?.move);
    return item([element("span", "number", String(steps[index].moves)), chip(piece), element("span", "", steps[index].text)], () => look(index), "move");
  });
}

/** @param {Game} game */
function rankGuide({ seat = "south", rules }) {
  const ranks = setup.ranks.map(({ rank, name }) => element("span", "", chip({ paint: seat, rank }), name));
  return [element("div", "guide", ...ranks), element("p", "hint", t(rules.mode === "flip" ? "flip-guide" : "guide-fights"))];
}

/** @param {(step: number) => void} look Shows the board as it was after a step. */
export function openLists(look) {
  const lists = { "tab-moves": moves, "tab-losses": losses, "tab-ranks": rankGuide };
  const keys = /** @type {(keyof typeof lists)[]} */ (Object.keys(lists)).filter((key) => key !== "tab-losses" || state.game?.seat);
  const show = (/** @type {keyof typeof lists} */ tab) => {
    const tabs = choice(keys.map((key) => [key, t(key)]), tab, show);
    openSheet(t(tab), () => (state.game?.steps.length ? lists[tab](state.game, look) : []), { foot: [tabs], sticksToEnd: tab === "tab-moves", classes: "tall" });
  };
  show("tab-moves");
}
