// The pieces that screens are made of.

import { byId, draw, element } from "../dom.js";
import { EMBLEMS } from "../tiles.js";
import { setup, t } from "./setup.js";

/** @typedef {import("../dom.js").Child} Child */

const TOAST_MS = 3500;

/** Strokes, in a square of 24. */
const ICONS = {
  list: "M8 6h12M8 12h12M8 18h12M4 6h.1M4 12h.1M4 18h.1",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  zoom: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20M8 10.5h5M10.5 8v5",
  unzoom: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20M8 10.5h5",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  call: "M4 10v4h3l10 5V5L7 10zM20 10v4M8 14.5 9 20",
  books: "M5 4h4v16H5zM11 4h4v16h-4zM17 6l3 13",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
  mirror: "M12 3v18M9 7 3 17h6zM15 7l6 10h-6z",
  close: "M6 6l12 12M18 6 6 18",
  first: "M6 5v14M18 5l-8 7 8 7z",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  last: "M18 5v14M6 5l8 7-8 7z",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const holder = element("span", "icon");
  draw(draw(holder, "svg", { viewBox: "0 0 24 24" }), "path", { d: ICONS[name] });
  return holder;
}

/** @param {import("../position.js").Seat} seat */
export function emblem(seat) {
  const holder = element("span", `medal ${seat}`);
  draw(draw(holder, "svg", { viewBox: "-2 -2 4 4" }), "path", { d: EMBLEMS[seat] });
  return holder;
}

/**
 * A small tile in a line of text.
 * @param {{paint: import("../position.js").Seat, rank?: string}} piece
 */
export const chip = ({ paint, rank }) => element("span", `chip ${paint}`, setup.ranks.find((about) => about.rank === rank)?.sign ?? "?");

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} action
 * @param {string} classes
 */
export function button(label, action, classes = "") {
  const made = element("button", classes, ...[label].flat());
  made.type = "button";
  made.onclick = () => void action();
  return made;
}

/**
 * An icon over its label.
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => unknown} action
 */
export const tool = (name, label, action, classes = "") => button([icon(name), label], action, `tool ${classes}`);

/**
 * A button with only an icon.
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => unknown} action
 */
export function iconButton(name, label, action) {
  const made = button(icon(name), action, "bare");
  made.setAttribute("aria-label", label);
  return made;
}

/**
 * A row of buttons, of which one is lit.
 * @template T
 * @param {[T, string][]} options
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
export const choice = (options, chosen, choose) =>
  element("div", "choice", ...options.map(([value, label]) => button(label, () => choose(value), value === chosen ? "lit" : "")));

/**
 * One line to type in, and a button that sends it.
 * @param {{placeholder: string, limit: number, label: string, value?: string}} field
 * @param {(text: string) => boolean} submit Returns whether to empty the field.
 */
export function lineForm({ placeholder, limit, label, value = "" }, submit) {
  const input = Object.assign(element("input", ""), { placeholder, maxLength: limit, value, autocomplete: "off" });
  const form = element("form", "line-form", input, element("button", "primary", label));
  form.onsubmit = (event) => {
    event.preventDefault();
    if (submit(input.value.trim())) input.value = "";
  };
  return form;
}

/** @type {WeakMap<Element, string>} */
const contents = new WeakMap();

/**
 * Replaces the children only if they have changed, since a button that goes from under a finger loses its tap.
 * So a button's action must read the state when it is tapped, or show in the markup all that it depends on.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const holder = element("div", "", ...children);
  if (contents.get(parent) === holder.innerHTML) return false;
  contents.set(parent, holder.innerHTML);
  parent.replaceChildren(...Array.from(holder.childNodes));
  return true;
}

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  Object.assign(byId("toast"), { textContent: text, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").hidden = true), TOAST_MS + 40 * text.length);
}

/** @type {(() => void) | undefined} */
let sheetUpdate;

export const updateSheet = () => sheetUpdate?.();

export function closeSheet() {
  sheetUpdate = undefined;
  byId("sheet").hidden = true;
  byId("sheet").replaceChildren();
}

/**
 * A panel over the screen. `content` is called again whenever the state changes.
 * @param {string} title
 * @param {() => Child[]} content
 * @param {{foot?: Child[], sticksToEnd?: boolean, classes?: string}} options
 */
export function openSheet(title, content, { foot = [], sticksToEnd = false, classes = "" } = {}) {
  const body = element("div", "body");
  const head = element("header", "", element("h2", "", title), iconButton("close", t("close"), closeSheet));
  const sheet = byId("sheet");
  sheet.replaceChildren(element("section", classes, head, body, foot.length > 0 && element("footer", "", ...foot)));
  sheet.hidden = false;
  // Not a click, or the one that follows the tap which opened the sheet would close it.
  sheet.onpointerdown = (event) => event.target === sheet && closeSheet();
  sheetUpdate = () => {
    const wasAtEnd = body.scrollHeight - body.scrollTop - body.clientHeight < 30;
    if (fill(body, ...content()) && sticksToEnd && wasAtEnd) body.scrollTop = body.scrollHeight;
  };
  sheetUpdate();
}

/**
 * A button in a sheet, which closes it.
 * @param {Child | Child[]} label
 * @param {() => unknown} action
 */
export const item = (label, action, classes = "") => button(label, () => (closeSheet(), action()), classes);

/**
 * Asks before something that cannot be undone.
 * @param {string} title
 * @param {string} body
 * @param {string} deed
 * @param {() => unknown} action
 */
export function confirm(title, body, deed, action) {
  openSheet(title, () => [element("p", "", body)], { foot: [element("div", "row", item(t("cancel"), () => {}), item(deed, action, "danger"))] });
}
