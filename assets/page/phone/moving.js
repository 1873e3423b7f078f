// What a touch on the board does during a game: it moves, queues a move, marks a piece or points at one.

import { pieceAt, positionAt } from "../position.js";
import { Aim, nearest } from "./aiming.js";
import { send } from "./connection.js";
import { act } from "./controls.js";
import { chooseMark } from "./marks.js";
import { setup, t } from "./setup.js";
import { changed, state } from "./state.js";
import { toast } from "./widgets.js";

/**
 * @typedef {import("./gestures.js").Place} Place
 * @typedef {import("./aiming.js").Move} Move
 * @typedef {import("./state.js").Game} Game
 */

/** @param {Game} game */
const present = (game) => positionAt(game.steps, game.steps.length - 1);

/**
 * The pieces on a move's two points.
 * @param {Game} game
 * @param {Move} move
 */
const actors = (game, { from, to }) => [from, to].map((point) => pieceAt(present(game), point)?.id).join();

export class Mover {
  /** @param {import("./stage.js").Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.aim = new Aim();
    /** The pieces on the aimed move's points, when it was aimed. */
    this.aimedAt = "";
    /** @type {(Move & {actors: string}) | undefined} */
    this.queued = undefined;
    /**
     * The word of a call that waits for its place.
     * @type {string | undefined}
     */
    this.pointing = undefined;
  }

  /**
   * @param {Iterable<string>} points
   * @param {Place} at
   */
  near(points, at) {
    return nearest(this.stage.drawing, points, at, this.stage.gestures.scale);
  }

  /**
   * @param {Game} game
   * @param {Place} at
   */
  touchedPiece(game, at) {
    const [first] = this.near(this.stage.drawing.cells.keys(), at);
    return first?.isHit ? pieceAt(present(game), first.point) : undefined;
  }

  /**
   * @param {Game} game
   * @param {Place} at
   */
  mark(game, at) {
    const piece = this.touchedPiece(game, at);
    if (piece && !piece.rank && game.rules.mode !== "flip") chooseMark(game.id, piece.id);
  }

  /**
   * @param {Game} game
   * @param {Place} at
   */
  tap(game, at) {
    const piece = this.touchedPiece(game, at);
    changed();
    if (this.pointing) return this.point(game, at);
    if (piece && !piece.rank && game.rules.mode === "flip") return this.flip(game, piece.at);
    if (!this.aim.selected && piece && piece.seat !== game.seat) return this.mark(game, at);
    if (piece?.seat === game.seat && piece && game.reach.length > 0 && !this.aim.choices().has(piece.at) && !this.aim.selected) {
      return toast(t("phone-stuck"));
    }
    this.queued = undefined;
    const points = setup.boards[game.rules.board].points;
    const isWeighty = (/** @type {string} */ point) => points[point].kind === "headquarters" || pieceAt(present(game), point) !== undefined;
    this.play(game, this.aim.tap(this.near(this.aim.choices(), at), isWeighty));
    const { selected: from, aimed: to } = this.aim;
    if (from && to) this.aimedAt = actors(game, { from, to });
  }

  /**
   * With a piece in hand the tap only puts that down, since a flip cannot be undone.
   * @param {Game} game
   * @param {string} point
   */
  flip(game, point) {
    if (this.aim.selected) this.aim.clear();
    else if (game.turn) this.play(game, { from: point, to: point });
  }

  /**
   * @param {Game} game
   * @param {Place} from
   * @param {Place} to
   */
  drag(game, from, to) {
    this.aim.clear();
    if (this.touchedPiece(game, from)?.seat !== game.seat) return;
    this.tap(game, from);
    if (this.aim.selected) this.tap(game, to);
  }

  /**
   * @param {Game} game
   * @param {Place} at
   */
  point(game, at) {
    const [first] = this.near(this.callPlaces(game), at);
    if (!first) return toast(t(`shout-${this.pointing}-point`));
    send({ type: "call", signal: `${this.pointing} ${first.point}` });
    this.pointing = undefined;
  }

  /** @param {Game} game */
  callPlaces(game) {
    return game.calls.filter((signal) => signal.startsWith(`${this.pointing} `)).map((signal) => signal.split(" ")[1]);
  }

  /**
   * At once on the player's turn, and otherwise when that comes.
   * @param {Game} game
   * @param {Move | undefined} move
   */
  play(game, move) {
    if (!move) return;
    if (!game.turn || state.roster?.stop) this.queued = { ...move, actors: actors(game, move) };
    else if (act(`${move.from}-${move.to}`)) game.turn = undefined;
    changed();
  }

  /**
   * Keeps up with the game: drops what no longer fits, and plays a queued move whose turn has come.
   * @param {Game} game
   */
  follow(game) {
    this.aim.allow(game.turn?.moves ?? game.reach);
    const { selected: from, aimed: to } = this.aim;
    // A step to an empty point must not turn into an attack under the player's thumb.
    if (from && to && actors(game, { from, to }) !== this.aimedAt) this.aim.aimed = undefined;
    if (game.calls.length === 0) this.pointing = undefined;
    const { queued } = this;
    if (!queued) return;
    if (actors(game, queued) !== queued.actors || (game.turn && !game.turn.moves.includes(`${queued.from}-${queued.to}`))) {
      this.queued = undefined;
      toast(t("queue-dropped"));
    } else if (game.turn && !state.roster?.stop && !state.trouble) {
      this.queued = undefined;
      this.play(game, queued);
    }
  }

  /**
   * @param {Game} game
   * @returns {import("../board.js").Pointers}
   */
  pointers(game) {
    if (this.pointing) return { attacks: this.callPlaces(game) };
    return this.queued ? { arrows: [{ ...this.queued, kind: "queued" }] } : this.aim.pointers(present(game));
  }
}
