// Where the pieces stand after so many steps. The host has worked the steps out, so this is only bookkeeping.

/**
 * A piece's id is the point on which it began. `seat` is its owner, and `paint` the seat whose colour it has: the two
 * differ only in the flip game, where a flip is a route of one point.
 * @typedef {"south" | "west" | "north" | "east"} Seat
 * @typedef {{piece: string, route: string[], fight?: {defender: string, outcome: "won" | "fell" | "both"}}} Motion
 * @typedef {{piece: string, seat: Seat, paint?: Seat, rank?: string}} Sighting
 * @typedef {{moves: number, move?: Motion, shown?: Sighting[], gone?: string[], text?: string, remarks?: string[]}} Step
 * @typedef {{id: string, seat: Seat, paint: Seat, rank?: string, at: string, gone: boolean, fell?: {to: string, move: number}}} Piece
 * @typedef {{pieces: Map<string, Piece>, trails: Map<Seat, Motion>, last?: Motion}} Position
 */

/**
 * Clockwise.
 * @type {Seat[]}
 */
export const SEATS = ["south", "west", "north", "east"];

/**
 * Has the pieces of a flip game that are no player's yet.
 * @type {Seat}
 */
export const NOBODY = "west";

/** @param {Motion} move */
export const isFlip = ({ route }) => route.length === 1;

/**
 * @param {Step[]} steps
 * @param {number} last The number of the last step to take.
 * @returns {Position}
 */
export function positionAt(steps, last) {
  /** @type {Position} */
  const position = { pieces: new Map(), trails: new Map() };
  const piece = (/** @type {string} */ id) => /** @type {Piece} */ (position.pieces.get(id));
  for (const { moves, move, shown = [], gone = [] } of steps.slice(0, last + 1)) {
    for (const { piece: id, seat, paint = seat, rank } of shown) {
      position.pieces.set(id, { ...(piece(id) ?? { id, at: id, gone: false }), seat, paint, rank });
    }
    for (const id of gone) piece(id).gone = true;
    if (!move) continue;
    piece(move.piece).at = move.route[move.route.length - 1];
    if (isFlip(move)) position.trails.clear();
    else position.trails.set(piece(move.piece).paint, move);
    position.last = move;
    if (move.fight) {
      const { defender, outcome } = move.fight;
      if (outcome !== "won") piece(move.piece).fell = { to: defender, move: moves };
      if (outcome !== "fell") piece(defender).fell = { to: move.piece, move: moves };
    }
  }
  return position;
}

/** @param {Position} position */
export const livingPieces = (position) => [...position.pieces.values()].filter((piece) => !piece.gone);

/**
 * @param {Position} position
 * @param {string} point
 */
export const pieceAt = (position, point) => livingPieces(position).find((piece) => piece.at === point);

/**
 * The seat whose colour a player's pieces have.
 * @param {Map<string, Piece>} pieces
 * @param {Seat} seat
 */
export const paintOf = (pieces, seat) => [...pieces.values()].find((piece) => piece.seat === seat)?.paint ?? NOBODY;
