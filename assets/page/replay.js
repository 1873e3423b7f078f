// Plays the game that `export/page.rs` in the crate `replays` has put in the page.

import { BoardDrawing } from "./board.js";
import { byId, element } from "./dom.js";
import { positionAt } from "./position.js";

/**
 * `learns` has the step from which the seat knows each piece's rank.
 * @typedef {{seat: import("./position.js").Seat, paint: string, label: string, player: string, eyes: string, learns: Record<string, number>}} Player
 * @typedef {object} Replay
 * @property {string} language
 * @property {string} title
 * @property {Record<string, string>} words
 * @property {import("./tiles.js").Ranks} ranks
 * @property {import("./geometry.js").Board} board
 * @property {Player[]} seats
 * @property {import("./position.js").Step[]} steps Face up.
 * @property {Record<number, string>} comments By the number of the move.
 * @property {Record<number, import("./board.js").Arrow[]>} drawings By step.
 * @property {number} start The step that it opens at.
 * @property {string | null} eyes The seat whose eyes it opens with.
 */

const PAUSE_MS = 900;
const VERBS = { won: "page-takes", fell: "page-falls", both: "page-trades" };

/** @type {Replay} */
const game = JSON.parse(byId("game").textContent ?? "");
const lastStep = game.steps.length - 1;
const drawing = new BoardDrawing(byId("board"), game.ranks, (outcome) => game.words[`outcome-${outcome}`]);
let eyes = game.seats.find(({ seat }) => seat === game.eyes);
let shown = game.start;
let timer = 0;

/** @param {import("./position.js").Piece} piece */
const isHidden = (piece) => eyes !== undefined && !(eyes.learns[piece.id] <= shown);

/** @param {number} step */
const commentOn = (step) => (step === 0 || game.steps[step].move ? game.comments[game.steps[step].moves] : undefined);

const nextComment = () => game.steps.findIndex((_, step) => step > shown && commentOn(step));

/**
 * @param {import("./position.js").Position} position
 * @param {import("./position.js").Motion} move
 */
function sentence(position, { piece: mover, fight }) {
  const name = (/** @type {string} */ id) => {
    const piece = /** @type {import("./position.js").Piece} */ (position.pieces.get(id));
    const rank = isHidden(piece) ? undefined : game.ranks.find(({ rank }) => rank === piece.rank);
    const owner = game.seats.find(({ seat }) => seat === piece.seat);
    return [owner?.label, rank?.name].filter(Boolean).join(game.language === "zh" ? "" : " ");
  };
  return fight ? `${name(mover)} ${game.words[VERBS[fight.outcome]]} ${name(fight.defender)}` : `${name(mover)} ${game.words["page-moves"]}`;
}

/** @param {number} wanted */
function show(wanted) {
  const before = shown;
  shown = Math.max(0, Math.min(lastStep, wanted));
  const position = positionAt(game.steps, shown);
  const { moves, move, text, remarks } = game.steps[shown];
  drawing.show(position, { isHidden, slides: shown === before + 1 && move !== undefined });
  drawing.point({ arrows: game.drawings[shown] });
  const told = move ? (text ?? sentence(position, move)) : shown ? "" : game.words["page-start"];
  byId("move").textContent = `${moves} / ${game.steps[lastStep].moves}  ${told}`;
  byId("remarks").textContent = (remarks ?? []).join("\n");
  byId("said").textContent = commentOn(shown) ?? "";
  byId("slider").value = String(shown);
  byId("comment").disabled = nextComment() < 0;
}

function redraw() {
  const { clientWidth: width, clientHeight: height } = byId("stage");
  drawing.layOut(game.board, { bottom: (eyes ?? game.seats[0]).seat, width, height });
  show(shown);
}

/** @param {boolean} isPlaying */
function play(isPlaying) {
  clearInterval(timer);
  byId("play").classList.toggle("playing", isPlaying);
  timer = isPlaying ? setInterval(() => (shown < lastStep ? show(shown + 1) : play(false)), PAUSE_MS) : 0;
}

/** @param {number} step */
function seek(step) {
  play(false);
  show(step);
}

/** @type {Record<string, () => void>} */
const actions = {
  first: () => seek(0),
  back: () => seek(shown - 1),
  play: () => {
    show(shown === lastStep ? 0 : shown);
    play(!timer);
  },
  forward: () => seek(shown + 1),
  last: () => seek(lastStep),
  comment: () => seek(nextComment()),
};
for (const [id, action] of Object.entries(actions)) {
  byId(id).onclick = action;
  byId(id).setAttribute("aria-label", game.words[`page-${id}`]);
}
/** @type {Record<string, string>} */
const keys = { Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last" };
document.onkeydown = (event) => {
  if (event.key in keys && !event.altKey) {
    event.preventDefault();
    actions[keys[event.key]]();
  }
};
byId("slider").max = String(lastStep);
byId("slider").oninput = () => seek(Number(byId("slider").value));
byId("eyes").append(new Option(game.words["eyes-all"], ""), ...game.seats.map((player) => new Option(player.eyes, player.seat)));
byId("eyes").value = game.eyes ?? "";
// The host words the moves of a game in which all see the same.
byId("eyes").hidden = game.steps.some(({ text }) => text);
byId("eyes").onchange = () => {
  eyes = game.seats.find(({ seat }) => seat === byId("eyes").value);
  redraw();
};
byId("players").append(...game.seats.map(({ paint, label, player }) => element("li", paint, player ? `${label} · ${player}` : label)));
byId("comment").textContent = game.words["page-comment"];
byId("comment").hidden = Object.keys(game.comments).length === 0;
document.documentElement.lang = game.language;
document.title = byId("title").textContent = game.title;
byId("still").remove();
byId("controls").hidden = false;
addEventListener("resize", redraw);
redraw();
