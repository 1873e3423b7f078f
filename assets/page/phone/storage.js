// What the browser remembers between visits. Where it may not, the page remembers until it is closed.

const VERSION = 1;

/**
 * @typedef {object} Kept
 * @property {string} [name]
 * @property {string} [club] The path of the club that has welcomed it.
 * @property {boolean} [isMuted]
 * @property {string[]} [lastArmy] The one that the last game was played with.
 * @property {string[]} [army] The one that was deployed last.
 * @property {string} [ticket] The secret that proves a seat. It goes into no link.
 * @property {{link: string, table: string, seat?: import("../position.js").Seat | null}} [place]
 * @property {{game: string, notes: Record<string, string>}} [marks]
 */

/** @type {Kept} */
let latest = {};

/** Read anew each time, since another tab may have changed it. */
export function kept() {
  try {
    latest = JSON.parse(localStorage.getItem(`siguo-${VERSION}`) ?? "null") ?? latest;
  } catch {
    // Storage is forbidden.
  }
  return latest;
}

/** @param {Kept} change */
export function keep(change) {
  latest = { ...kept(), ...change };
  try {
    localStorage.setItem(`siguo-${VERSION}`, JSON.stringify(latest));
  } catch {
    // Storage is forbidden or full.
  }
}

export function ticket() {
  const fresh = () => Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (!kept().ticket) keep({ ticket: fresh() });
  return latest.ticket;
}
