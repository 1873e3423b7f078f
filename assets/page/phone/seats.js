// The seats of a table between games, and what can be done with each.

import { element } from "../dom.js";
import { NOBODY } from "../position.js";
import { send } from "./connection.js";
import { setup, t } from "./setup.js";
import { computerName, isLeader, memberAt, nameOf, seatName, seatsOf, state } from "./state.js";
import { button, emblem, item, openSheet } from "./widgets.js";

/** @typedef {import("../position.js").Seat} Seat */

/** @param {Seat} seat */
function chooseComputer(seat) {
  const row = (/** @type {typeof setup.computers[number]} */ { word, name, about }) =>
    item([element("b", "grow", name), name !== about && element("span", "hint", about)], () => send({ type: "fill", seat, computer: word }), "entry");
  openSheet(t("net-fill"), () => setup.computers.filter(({ isHeavy }) => !(isHeavy && setup.isServer)).map(row));
}

/** @param {Seat} seat */
function useSeat(seat) {
  const member = memberAt(seat);
  const computer = state.roster?.computers[seat];
  const sit = () => send({ type: "sit", seat });
  if (!isLeader() && member?.id !== state.me) return void (!member && !computer && sit());
  openSheet(seatName(seat), () => [
    member?.id === state.me && item(t("net-watch"), () => send({ type: "sit" })),
    member && member.id !== state.me && item(t("net-remove"), () => send({ type: "remove", member: member.id }), "danger"),
    !member && !computer && item(t("net-sit"), sit),
    !member && button(t(computer ? "net-refill" : "net-fill"), () => chooseComputer(seat)),
    computer && item(t("net-unfill"), () => send({ type: "fill", seat })),
  ]);
}

/** @param {Seat} seat */
function seatCard(seat) {
  const member = memberAt(seat);
  const computer = state.roster?.computers[seat];
  const isFlip = state.roster?.rules.mode === "flip";
  let [name, status, mood] = [t("net-free"), t("phone-tap-to-sit"), "hint"];
  if (computer) {
    [name, status] = [computerName(computer), t("card-computer")];
  } else if (member) {
    name = nameOf(member);
    [status, mood] = !member.present ? [t("net-away"), "bad"] : member.ready.length > 0 ? [t("net-ready"), "good"] : [t(isFlip ? "flip-unready" : "net-deploying"), "hint"];
  }
  const label = element("span", "grow", element("b", "", name), element("small", mood, status));
  const kind = member?.id === state.me ? "mine" : member || computer ? "" : "free";
  const paint = isFlip ? NOBODY : seat;
  return button([emblem(paint), label], () => useSeat(seat), `seat ${paint} ${kind}`);
}

/**
 * Each side is a column.
 * @param {import("./state.js").Rules} rules
 */
export function seatCards(rules) {
  const seats = seatsOf(rules);
  const sides = seats.length === 4 ? [[seats[0], seats[2]], [seats[1], seats[3]]] : seats.map((seat) => [seat]);
  const [one, other] = sides.map((side) => element("div", "side", ...side.map(seatCard)));
  return [one, element("span", "versus", t("phone-versus")), other];
}
