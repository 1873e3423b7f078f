// Talk at the table, which everyone there hears.

import { element } from "../dom.js";
import { send } from "./connection.js";
import { listOf, setup, t } from "./setup.js";
import { changed, nameOf, state } from "./state.js";
import { item, lineForm, openSheet, tool } from "./widgets.js";

/** How long a line stays in view outside the chat. */
const FRESH_MS = 6000;

let readAt = 0;

/** @param {{heardAt: number}} line */
export const isFresh = (line) => performance.now() - line.heardAt < FRESH_MS;

/** In words, while it is fresh. */
export function latestLine() {
  const line = state.chat[state.chat.length - 1];
  if (!line || !isFresh(line) || line.name === state.roster?.members.find(({ id }) => id === state.me)?.name) return undefined;
  return line.isSpoken ? t("shout-line", { seat: nameOf(line), said: line.text }) : line.text;
}

/** @param {import("./state.js").Line} line */
export const chatLine = (line) =>
  line.isSpoken ? element("p", `said ${line.seat ?? ""}`, element("b", "", nameOf(line)), line.text) : element("p", "said hint", line.text);

function openChat() {
  const content = () => {
    readAt = performance.now();
    const names = (state.roster?.members ?? []).filter(({ seats }) => seats.length === 0).map(nameOf);
    return [...state.chat.map(chatLine), names.length > 0 && element("p", "said accent", t("chat-watching", { names: listOf(names) }))];
  };
  const phrases = Array.from({ length: setup.phrases }, (_, number) => item(t(`phrase-${number}`), () => send({ type: "phrase", number }), "small"));
  const field = { placeholder: t("chat-type"), limit: setup.limits.chat, label: t("phone-send") };
  const form = lineForm(field, (text) => text !== "" && send({ type: "say", text }));
  const foot = [element("div", "phrases", ...phrases), state.roster?.permissions.veiled ? element("p", "hint", t("hall-veiled")) : form];
  openSheet(t("phone-chat"), content, { foot, sticksToEnd: true, classes: "tall" });
  changed();
}

export function chatTool() {
  const hasNews = state.chat.some((line) => line.isSpoken && line.heardAt > readAt && !state.roster?.members.some(({ id, name }) => id === state.me && name === line.name));
  return tool("chat", t("phone-chat"), openChat, hasNews ? "news" : "");
}
