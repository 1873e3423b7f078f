// All that the host has told this page. `docs/reference/protocol.md` has the messages.

import { SEATS } from "../position.js";
import { setup, t } from "./setup.js";

/**
 * @typedef {import("../position.js").Seat} Seat
 * @typedef {{board: string, seating: string, mode: string, direction: string, move_seconds: number | null, quiet_draw: number | null, tracker: boolean, contest?: boolean, flip?: import("./options.js").FlipOptions}} Rules
 * @typedef {{id: number, name: string, seats: Seat[], ready: Seat[], present: boolean, stand_in: boolean, countdown: number | null, wants_pause: boolean, score: {wins: number, draws: number, losses: number}}} Member
 * @typedef {{rules: Rules, permissions: {showing?: boolean, veiled?: boolean}, calls: boolean, locked: boolean, leader: number, members: Member[], computers: Partial<Record<Seat, string>>, playing: boolean, stop: string | null}} Roster
 * @typedef {{timeouts?: number, commander_fallen?: boolean, defeat?: string}} Status
 * @typedef {{turn: Seat, started: number, moves: number, quiet_moves: number, seats?: Partial<Record<Seat, Status>>, offer?: {by: Seat, lapses: number, agreed: Seat[]}, ending?: {winners?: Seat[]}}} Progress
 * @typedef {{number: number, name: string, seat: Seat | null, text: string, isSpoken: boolean, heardAt: number}} Line
 * @typedef {{table: string, leader: string, rules: Rules | null, free_seats: number, playing: boolean, locked: boolean, moves: number | null, seats?: Partial<Record<Seat, {name: string, computer: string | null}>>}} Listing
 * @typedef {object} Game
 * @property {string} id
 * @property {Rules} rules
 * @property {Seat | undefined} seat The player's own.
 * @property {Partial<Record<Seat, {name: string, computer: string | null}>>} players
 * @property {import("../position.js").Step[]} steps
 * @property {Partial<Record<Seat, string>>} roles
 * @property {string[]} reach The moves that the player would have now.
 * @property {string[]} calls
 * @property {{signal: string, seat: Seat, heardAt: number}} [lastCall]
 * @property {{turn: object, moves: string[]}} [turn] The player's, until they have moved.
 * @property {Progress} progress
 * @property {{time: number, at: number}} clock The time of play, and when that was.
 * @property {{verdict: string, cause: string, best: string | null, moment: number | null}} [settlement]
 */

export const state = {
  /** @type {"nameless" | "connecting" | "lobby" | "table" | "ended"} */
  stage: "nameless",
  /** Why the table is out of reach for now, or for good. */
  trouble: "",
  /** Another tab has taken the seat. */
  isReplaced: false,
  /** @type {import("./club.js").Hall | undefined} */
  hall: undefined,
  /** @type {import("./club.js").Page | undefined} */
  page: undefined,
  /** A page that comes after the player has gone back to the hall is dropped. */
  wantsPage: false,
  search: "",
  /** The name or the code that the player has just typed. */
  typed: "",
  me: 0,
  /** @type {Roster | undefined} */
  roster: undefined,
  rosterAt: 0,
  /** @type {Partial<Record<Seat, string[]>>} */
  armies: {},
  isArmySeen: false,
  /** @type {Game | undefined} */
  game: undefined,
  /** @type {Line[]} */
  chat: [],
};

/** @type {Set<() => void>} */
const watchers = new Set();
let isDue = false;

/** @param {() => void} watcher */
export const watch = (watcher) => watchers.add(watcher);

/** Calls the watchers soon, once for any number of changes. It needs no frame, since a hidden page gets none. */
export function changed() {
  if (isDue) return;
  isDue = true;
  setTimeout(() => {
    isDue = false;
    for (const watcher of watchers) watcher();
  });
}

export const myself = () => state.roster?.members.find(({ id }) => id === state.me);

export const isLeader = () => state.roster?.leader === state.me;

/** @param {Seat} seat */
export const memberAt = (seat) => state.roster?.members.find(({ seats }) => seats.includes(seat));

/**
 * Chinese calls seats by their colours, which in the flip game are not theirs.
 * @param {Seat} seat
 */
export const seatName = (seat) => (state.roster?.rules.mode === "flip" ? t(`compass-${seat}`) : t(`seat-${seat}`));

/** @param {Rules} rules */
export const seatsOf = (rules) => SEATS.filter((seat) => rules.seating === "four" || rules.seating.includes(seat));

/** @param {{name: string, seat?: Seat | null, seats?: Seat[]}} someone */
export function nameOf({ name, seat, seats = [] }) {
  const place = seat ?? seats[0];
  return name || (place ? t(`compass-${place}`) : t("net-nameless"));
}

/** @param {string} word */
export const computerName = (word) => setup.computers.find((computer) => computer.word === word)?.name ?? word;

/**
 * @param {Game} game
 * @param {Seat} seat
 */
export function playerName(game, seat) {
  const { name = "", computer } = game.players[seat] ?? {};
  return computer ? computerName(computer) : nameOf({ name, seat });
}

/**
 * The time since the start of play.
 * @param {Game} game
 */
export function playTime({ clock, progress }) {
  const isRunning = !state.roster?.stop && !progress.ending && !state.trouble;
  return clock.time + (isRunning ? performance.now() - clock.at : 0);
}

/**
 * Of the present turn, or `undefined` without a clock.
 * @param {Game} game
 */
export function secondsLeft(game) {
  const limit = game.rules.move_seconds;
  return limit ? Math.max(0, Math.ceil(limit - (playTime(game) - game.progress.started) / 1000)) : undefined;
}

/**
 * The player's seat, while they are still in the game.
 * @param {Game} game
 */
export const standingSeat = ({ seat, progress }) => (seat && !progress.ending && !progress.seats?.[seat]?.defeat ? seat : undefined);
