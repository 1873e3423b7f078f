// Plays the game that `src/replays/export/page.rs` has put in the page. Names and comments are only ever set as text.
"use strict";

/**
 * @typedef {{id: number, row: number, column: number, camp: boolean, headquarters: boolean}} Point
 * @typedef {{id: number, seat: number, rank: number, at: number}} Piece
 * @typedef {{seat: number, label: string, player: string, eyes: string, learns: [number, number][]}} Seat
 * @typedef {{piece: number, route: number[], fight: {defender: number, verb: string} | null}} Move
 * @typedef {{moves: number, move?: Move, gone?: number[], remarks?: string[], comment?: string | null}} Step
 * @typedef {{
 *   language: string, title: string, words: Record<string, string>, ranks: {sign: string, name: string}[],
 *   seats: Seat[], points: Point[], edges: {ends: number[], rail: boolean}[], pieces: Piece[], steps: Step[]
 * }} Game
 */

const PITCH = 10;
const PAUSE_MS = 900;

/** @param {string} id */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @type {Game} */
const game = JSON.parse(byId("game").textContent ?? "");
const last = game.steps.length - 1;
const points = new Map(game.points.map((point) => [point.id, point]));
const pieces = new Map(game.pieces.map((piece) => [piece.id, piece]));
const isClassic = game.points.every((point) => Math.abs(point.column - 8) <= 2);
/** @type {Map<number, SVGElement>} */
const tiles = new Map();
/** @type {Seat | undefined} */
let eyes;
let shown = 0;
let timer = 0;

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function draw(parent, tag, attributes) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  return parent.appendChild(shape);
}

/**
 * With the seat whose eyes are chosen at the bottom.
 * @param {number} id
 */
function place(id) {
  const { row, column } = /** @type {Point} */ (points.get(id));
  let [x, y] = [column - 8, row - 8];
  if (isClassic) [x, y] = [x * 1.5, y - 2 * Math.sign(y)];
  for (let turn = 0; turn < (eyes ?? game.seats[0]).seat; turn++) [x, y] = [y, -x];
  return { x: x * PITCH, y: y * PITCH };
}

/**
 * Railways run straight, but for the four arcs.
 * @param {number[]} route
 */
function path(route) {
  const legs = route.map(place).map((to, index, all) => {
    const from = all[index - 1];
    if (!from) return `M${to.x} ${to.y}`;
    const isArc = game.edges.some(({ ends, rail }) => rail && ends.includes(route[index]) && ends.includes(route[index - 1]));
    if (!isArc || from.x === to.x || from.y === to.y) return `L${to.x} ${to.y}`;
    const nearer = (/** @type {number} */ a, /** @type {number} */ b) => (Math.abs(a) < Math.abs(b) ? a : b);
    return `Q${nearer(from.x, to.x)} ${nearer(from.y, to.y)} ${to.x} ${to.y}`;
  });
  return legs.join("");
}

function drawBoard() {
  const board = byId("board");
  board.replaceChildren();
  board.setAttribute("viewBox", isClassic ? "-38 -66 76 132" : "-86 -86 172 172");
  const edges = (/** @type {boolean} */ rail) => game.edges.filter((edge) => edge.rail === rail).map(({ ends }) => path(ends)).join("");
  draw(board, "path", { class: "road", d: edges(false) });
  for (const layer of ["rail", "ties"]) draw(board, "path", { class: layer, d: edges(true) });
  for (const point of game.points) {
    const { x, y } = place(point.id);
    const [width, height, rx] = point.camp ? [7.6, 7.6, 4] : point.headquarters ? [9.6, 9.2, 3] : [5, 3.6, 1];
    draw(board, "rect", { class: "post", x: x - width / 2, y: y - height / 2, width, height, rx });
  }
  draw(board, "path", { id: "trail" });
  for (const piece of game.pieces) {
    const tile = draw(board, "g", {});
    draw(tile, "rect", { x: -4.4, y: -3.8, width: 8.8, height: 7.6, rx: 1.5 });
    draw(tile, "text", {});
    tiles.set(piece.id, tile);
  }
}

/**
 * @param {Piece} piece
 * @returns {{sign: string, name: string} | undefined}
 */
function knownRank(piece) {
  const isKnown = !eyes || eyes.learns.some(([id, step]) => id === piece.id && step <= shown);
  return isKnown ? game.ranks[piece.rank] : undefined;
}

/** @param {number} id */
function pieceName(id) {
  const piece = /** @type {Piece} */ (pieces.get(id));
  const owner = game.seats.find(({ seat }) => seat === piece.seat);
  return [owner?.label, knownRank(piece)?.name].filter(Boolean).join(game.language === "zh" ? "" : " ");
}

const nextComment = () => game.steps.findIndex((step, index) => index > shown && step.comment);

/** @param {number} wanted */
function show(wanted) {
  shown = Math.max(0, Math.min(last, wanted));
  const past = game.steps.slice(0, shown + 1);
  const gone = new Set(past.flatMap((step) => step.gone ?? []));
  const moved = new Map(past.flatMap(({ move }) => (move ? [[move.piece, move.route[move.route.length - 1]]] : [])));
  const { moves, move, remarks, comment } = game.steps[shown];
  for (const piece of game.pieces) {
    const tile = /** @type {SVGElement} */ (tiles.get(piece.id));
    const { x, y } = place(moved.get(piece.id) ?? piece.at);
    tile.style.transform = `translate(${x}px, ${y}px)`;
    tile.setAttribute("class", `piece seat${piece.seat}`);
    tile.classList.toggle("gone", gone.has(piece.id));
    tile.classList.toggle("moved", move?.piece === piece.id);
    tile.children[1].textContent = knownRank(piece)?.sign ?? "";
  }
  byId("trail").setAttribute("d", move ? path(move.route) : "");
  byId("trail").setAttribute("class", `trail seat${move ? pieces.get(move.piece)?.seat : 0}`);
  const told = move && [pieceName(move.piece), ...(move.fight ? [move.fight.verb, pieceName(move.fight.defender)] : [game.words.moves])].join(" ");
  byId("move").textContent = `${moves} / ${game.steps[last].moves}  ${told ?? (shown ? "" : game.words.start)}`;
  byId("remarks").textContent = (remarks ?? []).join("\n");
  byId("said").textContent = comment ?? "";
  byId("slider").value = String(shown);
  byId("comment").disabled = nextComment() < 0;
}

/** @param {boolean} isPlaying */
function play(isPlaying) {
  clearInterval(timer);
  byId("play").classList.toggle("playing", isPlaying);
  timer = isPlaying ? setInterval(() => (shown < last ? show(shown + 1) : play(false)), PAUSE_MS) : 0;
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
    show(shown === last ? 0 : shown);
    play(!timer);
  },
  forward: () => seek(shown + 1),
  last: () => seek(last),
  comment: () => seek(nextComment()),
};
for (const [id, action] of Object.entries(actions)) {
  byId(id).onclick = action;
  byId(id).setAttribute("aria-label", game.words[id]);
}
/** @type {Record<string, string>} */
const keys = { Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last" };
document.onkeydown = (event) => {
  if (event.key in keys && !event.altKey) {
    event.preventDefault();
    actions[keys[event.key]]();
  }
};
byId("slider").max = String(last);
byId("slider").oninput = () => seek(Number(byId("slider").value));
byId("eyes").append(new Option(game.words.all, ""), ...game.seats.map((seat) => new Option(seat.eyes, String(seat.seat))));
byId("eyes").onchange = () => {
  eyes = game.seats.find(({ seat }) => String(seat) === byId("eyes").value);
  drawBoard();
  show(shown);
};
for (const { seat, label, player } of game.seats) {
  const item = byId("players").appendChild(document.createElement("li"));
  item.className = `seat${seat}`;
  item.textContent = player ? `${label} · ${player}` : label;
}
byId("comment").textContent = game.words.comment;
byId("comment").hidden = !game.steps.some((step) => step.comment);
document.documentElement.lang = game.language;
document.title = byId("title").textContent = game.title;
drawBoard();
show(0);
