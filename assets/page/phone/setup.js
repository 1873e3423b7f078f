// What the host knows and the page does not: the texts, the boards and the ranks.

/**
 * @typedef {object} Setup
 * @property {string} language
 * @property {string} protocol
 * @property {Record<string, string>} texts
 * @property {import("../tiles.js").Ranks} ranks
 * @property {Record<string, import("../geometry.js").Board>} boards
 * @property {{word: string, name: string, about: string, isHeavy: boolean}[]} computers A heavy one is not offered on a server.
 * @property {number} phrases
 * @property {{name: number, chat: number, message: number}} limits
 * @property {boolean} isServer It has many tables, and not just one.
 */

export const language = navigator.language.toLowerCase().startsWith("zh") ? "zh" : "en";

/** Empty until `loadSetup` has ended. */
export const setup = /** @type {Setup} */ ({});

/** @param {string} name */
export const fetchJson = async (name) => (await fetch(name)).json();

export async function loadSetup() {
  Object.assign(setup, ...(await Promise.all([fetchJson(`setup-${language}.json`), fetchJson("site.json")])));
}

/**
 * A text in the player's language.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function t(key, values = {}) {
  const singular = Object.keys(values).find((name) => values[name] === 1 && `${key}.${name}` in setup.texts);
  const template = setup.texts[singular ? `${key}.${singular}` : key] ?? key;
  return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string[]} names */
export const listOf = (names) => names.join(language === "zh" ? "、" : ", ");
