// What is still face down in a flip game, and the odds that a flip shows it.

import { element } from "../dom.js";
import { setup, t } from "./setup.js";
import { chip } from "./widgets.js";

/**
 * The seats that lend the two armies their colours.
 * @type {import("../position.js").Seat[]}
 */
const PAINTS = ["south", "north"];

/** @param {import("../position.js").Position} position */
export function tray({ pieces }) {
  const seen = [...pieces.values()].filter(({ rank }) => rank);
  const faceDown = pieces.size - seen.length;
  const cells = setup.ranks.flatMap(({ rank, count }) =>
    PAINTS.map((paint) => {
      const left = count - seen.filter((piece) => piece.paint === paint && piece.rank === rank).length;
      return element("span", left > 0 ? "" : "spent", chip({ paint, rank }), String(left));
    }),
  );
  return faceDown > 0 && element("div", "tray", element("small", "hint", t("flip-phone-tray", { percent: Math.round(100 / faceDown) })), ...cells);
}
