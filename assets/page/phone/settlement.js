// The end of a game: who won, what each took, and where to go next.

import { element } from "../dom.js";
import { paintOf, positionAt } from "../position.js";
import { send } from "./connection.js";
import { byRank } from "./lists.js";
import { listOf, setup, t } from "./setup.js";
import { changed, memberAt, nameOf, playerName, seatsOf, state } from "./state.js";
import { button, chip, emblem, item, openSheet } from "./widgets.js";

/**
 * @typedef {import("./state.js").Game} Game
 * @typedef {Map<string, import("../position.js").Piece>} Pieces
 */

/**
 * @param {Game} game
 * @param {Pieces} pieces
 * @param {import("../position.js").Seat} seat
 */
function seatRow(game, pieces, seat) {
  const kills = byRank([...pieces.values()].filter(({ fell }) => fell && pieces.get(fell.to)?.seat === seat));
  const losses = [...pieces.values()].filter((piece) => piece.fell && piece.seat === seat).length;
  const score = game.players[seat]?.computer ? undefined : memberAt(seat)?.score;
  const hasWon = game.progress.ending?.winners?.includes(seat);
  const name = element("span", "grow", element("b", "", playerName(game, seat)), score && element("small", "hint", t("career-record", score)));
  return element(
    "div",
    `result ${paintOf(pieces, seat)}${hasWon ? " winner" : ""}`,
    element("div", "tallies", emblem(paintOf(pieces, seat)), name, element("small", "hint", t("settlement-counts", { kills: kills.length, losses }))),
    kills.length > 0 && element("div", "chips", ...kills.map(chip)),
  );
}

/**
 * @param {Pieces} pieces
 * @param {string | null} id
 */
function bestPiece(pieces, id) {
  const best = pieces.get(id ?? "");
  if (!best) return undefined;
  const victims = byRank([...pieces.values()].filter(({ fell }) => fell?.to === id));
  const name = setup.ranks.find(({ rank }) => rank === best.rank)?.name;
  return element("div", "chips feat", element("b", "accent", t("settlement-best")), chip(best), `${name} →`, ...victims.map(chip));
}

/** Until then the host keeps the result, so a reload brings it back. */
export function rematch() {
  if (!state.game || !send({ type: "kept", game: state.game.id })) return;
  state.game = undefined;
  changed();
}

function download() {
  const format = (/** @type {string} */ name, /** @type {string} */ label) => item(label, () => send({ type: "export", format: name }));
  openSheet(t("phone-download"), () => [format("html", t("phone-download-html")), format("ron", t("phone-download-ron"))]);
}

/** @param {(step: number) => void} look Shows the board as it was after a step. */
export function openSettlement(look) {
  const content = () => {
    const { game, roster } = state;
    if (!game?.settlement) return [];
    const { verdict, cause, best, moment } = game.settlement;
    const { pieces } = positionAt(game.steps, game.steps.length - 1);
    const winners = game.progress.ending?.winners ?? [];
    const seats = seatsOf(game.rules).sort((one, other) => Number(winners.includes(other)) - Number(winners.includes(one)));
    const step = moment === null ? undefined : game.steps[moment];
    const deed = step?.text ? t("settlement-move", { number: step.moves, played: step.text }) : step?.remarks?.[0];
    const waiting = (roster?.members ?? []).filter(({ ready }) => ready.length > 0).map(nameOf);
    return [
      element("h1", verdict.length > 9 ? "verdict long" : "verdict", verdict),
      element("p", "cause hint", `${cause} · ${t("play-length", { moves: game.progress.moves })}`),
      ...seats.map((seat) => seatRow(game, pieces, seat)),
      bestPiece(pieces, best),
      deed && item([element("b", "accent", t("settlement-moment")), deed], () => look(moment ?? 0), "move feat"),
      waiting.length > 0 && element("p", "good", t("result-waiting", { names: listOf(waiting) })),
    ];
  };
  const foot = element("div", "row", item(t("play-review"), () => look(0)), button(t("phone-download"), download), item(t("play-rematch"), rematch, "primary"));
  openSheet(t("settlement"), content, { foot: [foot], classes: "settlement" });
}
