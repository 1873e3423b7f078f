// The WebSocket to the host. It is opened again whenever it is lost, and then takes the same seat back.

import { language, setup, t } from "./setup.js";
import { changed, state } from "./state.js";
import { keep, kept, ticket } from "./storage.js";
import { toast } from "./widgets.js";

/** @typedef {{type: string} & Record<string, unknown>} Request */

const PING_MS = 3000;
const SILENCE_MS = 8000;
/** For a page that has just come back to the screen, whose socket may have died unnoticed. */
const WAKING_MS = 1500;
const RETRY_MS = 1000;

/** @type {WebSocket | undefined} */
let socket;
let heardAt = 0;
let retry = 0;
/** @type {(message: any) => void} */
let receive = () => {};
/**
 * Where the page has asked to go, until it is answered.
 * @type {object | undefined}
 */
let goal;

export const isEntering = () => goal !== undefined;

/** The table in the link, or else the one that this browser was at. */
export function knownTable() {
  const { place } = kept();
  return /^#([0-9a-f]{16})/.exec(location.hash)?.[1] ?? (place?.link === location.pathname ? place.table : undefined);
}

/** A second device's code, which a QR code has brought. */
export const codeInLink = () => /^#code=(\w+)/.exec(location.hash)?.[1];

/** @param {string | undefined} table */
export function rememberTable(table) {
  goal = undefined;
  const seat = kept().place?.table === table ? kept().place?.seat : undefined;
  keep({ place: table ? { link: location.pathname, table, seat } : undefined });
  // A player's own table is all that its link leads to.
  if (setup.isServer) history.replaceState(null, "", table ? `#${table}` : location.pathname);
}

/**
 * Says so if there is no connection, and returns whether the request was sent.
 * @param {Request} request
 */
export function send(request) {
  const text = JSON.stringify(request);
  if (new Blob([text]).size > setup.limits.message) return toast(t("phone-too-long")), false;
  if (socket?.readyState !== WebSocket.OPEN) return toast(t("net-reconnecting")), false;
  socket.send(text);
  return true;
}

/** @param {object} where */
export function enter(where) {
  goal = where;
  const { name, army } = kept();
  send({ type: "enter", goal, ticket: ticket(), name, army, attempt: Date.now() });
}

/** To the known table, or to the hall. */
export function goOn() {
  const table = knownTable();
  if (socket?.readyState !== WebSocket.OPEN) return;
  if (table || goal) enter(goal ?? { to: "table", table });
  else send({ type: "club", deed: { do: "hall" }, text: state.search });
}

export function hangUp() {
  clearTimeout(retry);
  if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
  socket?.close();
  socket = undefined;
}

export function connect() {
  hangUp();
  if (state.stage === "nameless" || state.stage === "ended") Object.assign(state, { stage: "connecting", trouble: "", isReplaced: false });
  heardAt = performance.now();
  socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"), setup.protocol);
  socket.onopen = () => {
    send({ type: "narrate", language });
    if (!setup.isServer) return goOn();
    const code = codeInLink();
    send({ type: "club", deed: { do: "hello", secret: ticket(), language }, text: code ? `#${code}` : state.typed });
    state.typed = "";
    if (code) history.replaceState(null, "", location.pathname);
  };
  socket.onmessage = ({ data }) => {
    heardAt = performance.now();
    receive(JSON.parse(data));
  };
  socket.onclose = lose;
  changed();
}

/** @param {string} why */
export function end(why) {
  hangUp();
  goal = undefined;
  Object.assign(state, { stage: "ended", trouble: why });
  changed();
}

async function lose() {
  hangUp();
  state.trouble = t("net-reconnecting");
  changed();
  retry = setTimeout(connect, RETRY_MS);
  // A socket's failure has no cause that a page can read, so the link itself is tried.
  const attempt = new AbortController();
  // The browser may send it over a connection that has died too.
  setTimeout(() => attempt.abort(), WAKING_MS);
  const answer = await fetch("site.json", { cache: "no-store", signal: attempt.signal }).catch(() => undefined);
  if (answer?.status === 404) end(t("web-dead-link"));
}

/** @param {number} patience */
function checkLife(patience) {
  if (socket?.readyState === WebSocket.OPEN) send({ type: "ping" });
  const asked = performance.now();
  setTimeout(() => socket && heardAt < asked && lose(), patience);
}

/** @param {(message: any) => void} handler */
export function listen(handler) {
  receive = handler;
  setInterval(() => checkLife(SILENCE_MS), PING_MS);
  const wake = () => {
    if (document.hidden) return;
    // The tab that the player looks at is the one that has the seat.
    if (state.isReplaced || (!socket && state.stage !== "nameless" && state.stage !== "ended")) connect();
    else checkLife(WAKING_MS);
  };
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("hashchange", () => location.reload());
}
