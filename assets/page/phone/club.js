// Asking things of a club, and showing its pages.

import { element } from "../dom.js";
import { send } from "./connection.js";
import { changed, state } from "./state.js";
import { button, confirm, lineForm } from "./widgets.js";

/**
 * @typedef {{do: string} & Record<string, unknown>} Deed
 * @typedef {{label: string, deed: Deed, lit: boolean, warning: string | null}} Action
 * @typedef {{cells: string[], deed: Deed | null, lit: boolean}} Row
 * @typedef {{block: "heading" | "text", text: string} | {block: "actions", actions: Action[]} | {block: "table", columns: string[], wide: number, rows: Row[]}
 *   | {block: "field", value: string, placeholder: string, limit: number, action: Action} | {block: "code", code: string}} Block
 * @typedef {{title: string, blocks: Block[], again: Deed | null}} Page
 * @typedef {{id: number, name: string, title: string, computer: boolean, doing: string}} Person
 * @typedef {{name: string, notice: string, you: number, people_count: number, table_count: number, people: Person[], tables: import("./state.js").Listing[],
 *   chat: {name: string, text: string}[], notes: {text: string, actions: Action[]}[], go: string | null, wait: number}} Hall
 */

let nextLook = 0;

/** @param {Deed} deed */
export function ask(deed, text = "") {
  // Or a fresh copy of the page that is being left could follow the answer.
  if (deed.do === "open" && state.page) state.page.again = null;
  state.wantsPage = true;
  return send({ type: "club", deed, text });
}

/** @param {object} page */
export const openPage = (page) => ask({ do: "open", page });

export function closePage() {
  Object.assign(state, { page: undefined, wantsPage: false });
  changed();
}

/** After so many milliseconds. */
export function lookAtHall(wait = 0) {
  clearTimeout(nextLook);
  nextLook = setTimeout(() => {
    if (state.stage === "table" || state.trouble) return;
    send({ type: "club", deed: { do: "hall" }, text: state.search });
    if (state.page?.again) send({ type: "club", deed: state.page.again });
  }, wait);
}

/** Its markup shows its deed, so that `fill` can tell it from another with the same label. */
export function actionButton(/** @type {Action} */ { label, deed, lit, warning }) {
  const made = button(label, () => (warning ? confirm(label, warning, label, () => ask(deed)) : ask(deed)), lit ? "small primary" : "small");
  made.dataset.deed = JSON.stringify(deed);
  return made;
}

/** @param {Row} row */
function tableRow({ cells, deed, lit }, wide = 0) {
  const made = element("tr", lit ? "lit" : "", ...cells.map((text, column) => element("td", column === wide ? "wide" : "", text)));
  made.dataset.deed = JSON.stringify(deed);
  made.onclick = () => deed && ask(deed);
  return made;
}

/** @param {Block} block */
function drawn(block) {
  switch (block.block) {
    case "heading":
      return element("b", "", block.text);
    case "text":
      return element("p", "hint wraps", block.text);
    case "actions":
      return block.actions.length > 0 && element("div", "actions", ...block.actions.map(actionButton));
    case "table":
      return element("table", "", ...[{ cells: block.columns, deed: null, lit: false }, ...block.rows].map((row) => tableRow(row, block.wide)));
    case "field": {
      const form = lineForm({ ...block, label: block.action.label }, (text) => (ask(block.action.deed, text), false));
      form.dataset.deed = JSON.stringify(block.action.deed);
      return form;
    }
    case "code":
      return element("p", "code accent", block.code);
  }
}

/** @param {Page} page */
export const pageParts = ({ title, blocks }) => [element("h2", "", title), ...blocks.map(drawn)];
