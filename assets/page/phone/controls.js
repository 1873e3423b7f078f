// All that a player can do during a game, other than move.

import { element } from "../dom.js";
import { send } from "./connection.js";
import { listOf, t } from "./setup.js";
import { myself, nameOf, playTime, playerName, seatsOf, standingSeat, state } from "./state.js";
import { keep, kept } from "./storage.js";
import { button, confirm, item, openSheet } from "./widgets.js";

/** @typedef {import("./state.js").Game} Game */

const LAST_PASS = 4;

/** @param {string} action */
export function act(action) {
  const { game } = state;
  return send({ type: "act", action, turn: game && { moves: game.progress.moves, started: game.progress.started } });
}

/**
 * What follows if the player gives up.
 * @param {Game} game
 */
function consequence(game) {
  const seats = seatsOf(game.rules);
  const partner = game.seat && seats.length === 4 ? seats[(seats.indexOf(game.seat) + 2) % 4] : undefined;
  return t(partner && !game.progress.seats?.[partner]?.defeat ? "ask-partner-plays-on" : "ask-lose");
}

/**
 * @param {Game} game
 * @param {import("../position.js").Seat} seat
 */
function playersItems(game, seat) {
  const isLastPass = game.progress.seats?.[seat]?.timeouts === LAST_PASS;
  const pass = () => (isLastPass ? confirm(t("ask-pass"), consequence(game), t("play-pass"), () => act("pass")) : act("pass"));
  const watchers = state.roster?.permissions.showing ? state.roster.members.filter(({ seats }) => seats.length === 0) : [];
  const surrender = () => confirm(t("ask-surrender"), consequence(game), t("play-surrender"), () => act("surrender"));
  return [
    !game.rules.contest && Object.assign(item(t("play-pass"), pass), { disabled: !game.turn }),
    !game.rules.contest && item(t("play-offer"), () => act("offer_draw")),
    item(t("play-pause"), () => send({ type: "pause", on: true })),
    item(t("stand-in"), () => send({ type: "stand_in", on: true })),
    item(t("play-surrender"), surrender, "danger"),
    ...watchers.map((watcher) => item(t("hall-show-hand", { name: nameOf(watcher) }), () => send({ type: "show_hand", member: watcher.id }))),
  ];
}

export function openMenu() {
  const content = () => {
    const { game } = state;
    if (!game) return [];
    const seat = standingSeat(game);
    const leave = () => send({ type: "leave" });
    const isOut = (/** @type {import("../position.js").Seat} */ other) => game.players[other]?.computer || game.progress.seats?.[other]?.defeat;
    const items = [
      ...(seat ? playersItems(game, seat) : []),
      game.seat && !game.progress.ending && seatsOf(game.rules).every(isOut) && item(t("play-skip"), () => send({ type: "skip" })),
      item(t("net-leave"), seat ? () => confirm(t("ask-leave"), t("phone-escape"), t("play-leave"), leave) : leave, "danger"),
      item(t(kept().isMuted ? "phone-sound-on" : "settings-mute"), () => keep({ isMuted: !kept().isMuted })),
    ];
    return [element("div", "menu", ...items)];
  };
  openSheet(t("phone-more"), content);
}

/** @param {(word: string) => void} point Lets the player point at the place of a call. */
export function openCalls(point) {
  const content = () => {
    const { game } = state;
    if (!game) return [];
    const call = (/** @type {string} */ label, /** @type {string} */ signal) => item(label, () => send({ type: "call", signal }));
    const isAsked = game.lastCall && game.lastCall.seat !== game.seat;
    const replies = isAsked ? ["agreed", "out_of_reach"].map((reply) => call(t(`reply-${reply}`), reply)) : [];
    const rows = new Map();
    for (const signal of game.calls) {
      const [word, object] = signal.split(" ");
      const seat = seatsOf(game.rules).find((other) => other === object);
      const enemy = seat ? t("role-and-seat", { role: game.roles[seat] ?? "", seat: t(`seat-${seat}`) }) : "";
      if (object && !seat) rows.set(word, item(t(`shout-${word}-menu`), () => point(word)));
      else rows.set(signal, call(t(`shout-${word}`, { enemy }), signal));
    }
    return [element("div", "menu", ...replies, ...rows.values())];
  };
  openSheet(t("shout"), content);
}

/**
 * Whatever at the table needs the player's eye or answer: its words, and its buttons.
 * @param {Game} game
 * @returns {[string, ...import("../dom.js").Child[]] | undefined}
 */
export function pressingMatter(game) {
  const { roster, trouble } = state;
  const { offer, ending } = game.progress;
  const seat = standingSeat(game);
  const answer = (/** @type {string} */ key, /** @type {() => unknown} */ action, classes = "primary") => button(t(key), action, `small ${classes}`);
  if (trouble) return [trouble];
  if (ending || !roster) return undefined;
  if (roster.stop === "unsaved") return [t("phone-unsaved")];
  if (roster.stop === "waiting") return [t("stop-waiting", { names: listOf(roster.members.filter(({ present }) => !present).map(nameOf)) })];
  if (roster.stop) return [t("play-paused"), seat && answer("play-resume", () => send({ type: "pause", on: false }))];
  if (offer) {
    const text = t("offer-open", { seat: playerName(game, offer.by), seconds: Math.max(0, Math.ceil((offer.lapses - playTime(game)) / 1000)) });
    if (!seat || offer.agreed.includes(seat)) return [text];
    return [text, answer("offer-refuse", () => act("refuse_draw"), ""), answer("offer-accept", () => act("accept_draw"))];
  }
  const askers = roster.members.filter((member) => member.wants_pause);
  if (askers.length > 0) {
    const text = t("pause-asked", { names: listOf(askers.map(nameOf)) });
    if (!seat || myself()?.wants_pause) return [text];
    return [text, answer("offer-refuse", () => send({ type: "pause", on: false }), ""), answer("offer-accept", () => send({ type: "pause", on: true }))];
  }
  return myself()?.stand_in ? [t("stand-in-playing"), answer("stand-in-end", () => send({ type: "stand_in", on: false }))] : undefined;
}
