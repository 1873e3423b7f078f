// Turns a thumb's taps into one of the moves that the host has listed.

import { pieceAt } from "../position.js";
import { distance } from "./gestures.js";

/**
 * @typedef {import("./gestures.js").Place} Place
 * @typedef {import("../position.js").Position} Position
 * @typedef {{from: string, to: string}} Move
 */

/** In pixels of the screen: how far from a point a tap still counts for it. */
const REACH = 40;
/** A tap that is this near to a second choice may have been meant for that. */
const DOUBT = 25;

/**
 * Those of the points that a tap can have meant, the nearest first.
 * @param {import("../board.js").BoardDrawing} drawing
 * @param {Iterable<string>} points
 * @param {Place} at
 * @param {number} scale
 */
export function nearest(drawing, points, at, scale = 1) {
  const found = [...points].map((point) => {
    const cell = drawing.cell(point);
    const isHit = Math.abs(at.x - cell.x) <= cell.width / 2 && Math.abs(at.y - cell.y) <= cell.height / 2;
    return { point, isHit, away: distance(cell, at) * scale };
  });
  return found.filter(({ isHit, away }) => isHit || away <= REACH).sort((a, b) => Number(b.isHit) - Number(a.isHit) || a.away - b.away);
}

export class Aim {
  constructor() {
    /** @type {string | undefined} */
    this.selected = undefined;
    /**
     * The target of a move that waits to be confirmed.
     * @type {string | undefined}
     */
    this.aimed = undefined;
    /** @type {Move[]} */
    this.moves = [];
  }

  clear() {
    this.selected = this.aimed = undefined;
  }

  /**
   * Drops whatever is no longer possible.
   * @param {string[]} moves As "g6-g7".
   */
  allow(moves) {
    this.moves = moves.map((move) => move.split("-")).map(([from, to]) => ({ from, to })).filter(({ from, to }) => from !== to);
    if (this.targets().length === 0) this.clear();
    if (this.aimed && !this.targets().includes(this.aimed)) this.aimed = undefined;
  }

  targets() {
    return this.moves.filter(({ from }) => from === this.selected).map(({ to }) => to);
  }

  /** The points that a tap can go to now. */
  choices() {
    return new Set([...this.targets(), ...this.moves.map(({ from }) => from)]);
  }

  /**
   * Returns a move once it is certain. One that attacks, or enters a headquarters, always takes a second tap.
   * @param {ReturnType<typeof nearest>} near
   * @param {(point: string) => boolean} isWeighty
   * @returns {Move | undefined}
   */
  tap([first, second], isWeighty) {
    if (!first || first.point === this.selected) return void this.clear();
    if (!this.targets().includes(first.point)) return void Object.assign(this, { selected: first.point, aimed: undefined });
    const isSure = first.isHit && (!second || second.away > DOUBT);
    const isConfirmed = first.point === this.aimed;
    this.aimed = first.point;
    return isConfirmed || (isSure && !isWeighty(first.point)) ? this.confirm() : undefined;
  }

  confirm() {
    const { selected: from, aimed: to } = this;
    this.clear();
    return from && to ? { from, to } : undefined;
  }

  /**
   * @param {Position} position
   * @returns {import("../board.js").Pointers}
   */
  pointers(position) {
    const { selected, aimed } = this;
    return {
      selected,
      targets: this.targets().filter((point) => !pieceAt(position, point)),
      attacks: this.targets().filter((point) => pieceAt(position, point)),
      arrows: selected && aimed ? [{ from: selected, to: aimed, kind: "" }] : [],
    };
  }
}
