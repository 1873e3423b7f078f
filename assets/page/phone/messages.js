// Applies each of the host's messages to the state. Those that this page does not know are skipped.

import { element } from "../dom.js";
import { closePage, lookAtHall } from "./club.js";
import { connect, end, enter, goOn, hangUp, isEntering, knownTable, rememberTable, send } from "./connection.js";
import { setup, t } from "./setup.js";
import { changed, memberAt, myself, seatsOf, state } from "./state.js";
import { keep, kept } from "./storage.js";
import { toast } from "./widgets.js";

const CHAT_KEPT = 200;
const KNOCK_MS = 1000;

/** What the host has said of the message that comes next. */
let words = "";
/** The page has entered, and is being told the recent chat. */
let isCatchingUp = false;

/** Whoever was away for long has lost their seat, and takes it again if it is free. */
function returnToSeat() {
  const { place } = kept();
  const { roster } = state;
  if (!roster || roster.playing || place?.seat === undefined || place.seat === (myself()?.seats[0] ?? null)) return;
  const { seat } = place;
  if (!seat || (seatsOf(roster.rules).includes(seat) && !memberAt(seat) && !roster.computers[seat])) send({ type: "sit", seat });
}

/** @param {string} reason */
function turnedAway(reason) {
  if (reason === "sealed") {
    state.trouble = words;
    setTimeout(() => isEntering() && goOn(), KNOCK_MS);
    return;
  }
  rememberTable(undefined);
  if (!setup.isServer) return end(words);
  toast(words);
  if (kept().club) goOn();
  else clubHandlers.stranger({});
}

/** @type {Record<string, (message: any) => void>} */
const clubHandlers = {
  welcome({ secret }) {
    keep({ ticket: secret, club: location.pathname });
    state.trouble = "";
    goOn();
  },
  stranger({ reason }) {
    // A table's link lets a visitor in without a name, and its players back whatever has become of them.
    if (knownTable() && (!reason || kept().place)) return goOn();
    hangUp();
    keep({ club: undefined });
    Object.assign(state, { stage: "nameless", trouble: "" });
    if (reason) toast(words);
  },
  hall(hall) {
    if (knownTable()) return;
    Object.assign(state, { hall, stage: "lobby", trouble: "", roster: undefined, game: undefined, chat: [] });
    if (hall.go && !isEntering()) enter({ to: "table", table: hall.go });
    lookAtHall(hall.wait);
  },
  page: (page) => state.wantsPage && (state.page = page),
  done: () => (closePage(), lookAtHall()),
};

/** @type {Record<string, (message: any) => void>} */
const handlers = {
  words: ({ text }) => (words = text),
  club: (message) => clubHandlers[message.is]?.(message),
  entered({ table, you }) {
    rememberTable(table);
    state.me = you;
    isCatchingUp = true;
  },
  roster(roster) {
    Object.assign(state, { roster, rosterAt: performance.now(), stage: "table", trouble: "" });
    if (isCatchingUp) returnToSeat();
    isCatchingUp = false;
    const { place } = kept();
    if (place) keep({ place: { ...place, seat: myself()?.seats[0] ?? null } });
    // A game that ended while the page was away is told again.
    if (!roster.playing && !state.game?.settlement) state.game = undefined;
  },
  armies({ armies, seen }) {
    Object.assign(state, { armies, isArmySeen: seen });
    const seat = myself()?.seats[0];
    if (seat && armies[seat]) keep({ army: armies[seat] });
  },
  game({ game: id, rules, seats, players }) {
    const progress = { turn: seatsOf(rules)[0], started: 0, moves: 0, quiet_moves: 0 };
    const clock = { time: 0, at: performance.now() };
    state.game = { id, rules, seat: seats[0], players, steps: [], roles: {}, reach: [], calls: [], progress, clock };
  },
  events({ clock, events }) {
    const { game } = state;
    if (!game) return;
    game.clock = { time: clock, at: performance.now() };
    for (const event of events) {
      if (event.event === "settled") Object.assign(game, { progress: event, turn: undefined });
      if (event.event === "revealed" && game.seat) keep({ lastArmy: event.armies[game.seat] });
    }
  },
  story({ from, steps, roles, reach, calls = [] }) {
    const { game } = state;
    if (game) Object.assign(game, { steps: [...game.steps.slice(0, from), ...steps], roles: roles ?? game.roles, reach, calls });
  },
  result({ names = {} }) {
    for (const [seat, name] of Object.entries(names)) if (state.game) Object.assign(state.game.players, { [seat]: { name, computer: null } });
  },
  turn: (turn) => state.game && (state.game.turn = turn),
  settlement: (settlement) => state.game && (state.game.settlement = settlement),
  line({ number, name, seat, kind }) {
    // A new connection is told the recent lines again.
    if (state.chat.some((line) => line.number === number)) return;
    const isSpoken = kind === "text" || kind === "phrase";
    state.chat = [...state.chat.slice(-CHAT_KEPT), { number, name, seat, text: words, isSpoken, heardAt: isCatchingUp ? -Infinity : performance.now() }];
  },
  call({ seat, signal }) {
    const heardAt = performance.now();
    if (state.game) state.game.lastCall = { signal, seat, heardAt };
    state.chat = [...state.chat, { number: heardAt, name: `${t("shout")} · ${t(`seat-${seat}`)}`, seat, text: words, isSpoken: true, heardAt }];
  },
  refused: () => toast(words),
  bad_layout: ({ text }) => toast(text),
  denied: ({ reason }) => (isEntering() ? turnedAway(reason) : toast(words)),
  farewell({ reason }) {
    const isFinal = ["left", "removed", "closed", "summoned"].includes(reason);
    if (isFinal) rememberTable(undefined);
    if (isFinal && setup.isServer) {
      if (reason !== "left") toast(words);
      Object.assign(state, { stage: "connecting", game: undefined });
      return connect();
    }
    end(reason === "crowded" ? t("denial-crowded") : words);
    state.isReplaced = reason === "replaced";
    // A result stays on the screen though its table has gone.
    if (reason !== "closed" || !state.game?.settlement) state.game = undefined;
  },
  file({ name, text }) {
    const link = element("a", "");
    link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
  },
};

/** @param {{type: string}} message */
export function receive(message) {
  if (message.type === "pong") return;
  handlers[message.type]?.(message);
  changed();
}
