// Each player's card, in a corner that the board leaves empty.

import { element } from "../dom.js";
import { sideOf } from "../geometry.js";
import { paintOf } from "../position.js";
import { isFresh } from "./chat.js";
import { t } from "./setup.js";
import { memberAt, playerName, seatName, seatsOf, secondsLeft, state } from "./state.js";
import { emblem } from "./widgets.js";

/**
 * @typedef {import("../position.js").Seat} Seat
 * @typedef {import("./state.js").Game} Game
 */

const ARMY = 25;
const PIPS = 5;
export const LAST_SECONDS = 5;
/** In characters. The chat has the whole line. */
const BUBBLE_LENGTH = 28;

/** @param {import("./state.js").Member | undefined} member */
function absence(member) {
  if (!member) return undefined;
  if (member.countdown !== null) {
    return t("net-countdown", { seconds: Math.max(0, Math.ceil((member.countdown - performance.now() + state.rosterAt) / 1000)) });
  }
  if (member.stand_in) return t(member.present ? "net-stood-in" : "net-away-stood-in");
  return member.present ? undefined : t("net-away");
}

/** @param {Seat} seat */
function bubble(seat) {
  const line = state.chat.filter((said) => said.seat === seat && said.isSpoken && isFresh(said)).pop();
  const letters = [...(line?.text ?? "")];
  return line && element("div", "bubble", letters.slice(0, BUBBLE_LENGTH).join(""), letters.length > BUBBLE_LENGTH && "…");
}

/**
 * @param {Game} game
 * @param {import("../position.js").Position} position
 * @param {Seat} seat
 */
function card(game, position, seat) {
  const { timeouts = 0, commander_fallen: hasNoCommander, defeat } = game.progress.seats?.[seat] ?? {};
  const isToMove = game.progress.turn === seat && !game.progress.ending;
  const seconds = isToMove ? secondsLeft(game) : undefined;
  const paint = paintOf(position.pieces, seat);
  const dial = seconds === undefined ? emblem(paint) : element("span", `medal clock${seconds <= LAST_SECONDS ? " urgent" : ""}`, String(seconds));
  const count = ARMY - [...position.pieces.values()].filter((piece) => piece.gone && piece.seat === seat).length;
  const pips = Array.from({ length: PIPS }, (_, pip) => element("i", pip < timeouts ? "pip used" : "pip"));
  const alert = defeat ? t("moment-out") : game.progress.ending ? undefined : absence(memberAt(seat));
  const role = seat === game.seat ? t("card-you") : (game.roles[seat] ?? seatName(seat));
  const body = element(
    "div",
    `card ${paint}${isToMove ? " to-move" : ""}`,
    element("b", "", playerName(game, seat)),
    element("div", "tallies", dial, element("span", "grow", element("small", "hint", role), element("small", "", t("phone-pieces", { count })))),
    element("div", "tallies", ...pips, hasNoCommander && element("s", "bad", t("card-commander-sign"))),
    alert && element("small", "bad wraps", alert),
  );
  return element("div", `corner corner${sideOf(seat, game.seat ?? "south")}`, body, bubble(seat));
}

/**
 * @param {Game} game
 * @param {import("../position.js").Position} position
 */
export const playerCards = (game, position) => seatsOf(game.rules).map((seat) => card(game, position, seat));
