// A table between games: taking a seat, arranging an army, and saying ready.

import { element } from "../dom.js";
import { nearest } from "./aiming.js";
import { chatTool, latestLine } from "./chat.js";
import { send } from "./connection.js";
import { chooseLayout, rankOfLetter } from "./layouts.js";
import { chooseOptions, clockName, optionsOf, tableTitle } from "./options.js";
import { seatCards } from "./seats.js";
import { listOf, setup, t } from "./setup.js";
import { sound } from "./sound.js";
import { Stage } from "./stage.js";
import { changed, isLeader, memberAt, myself, nameOf, seatsOf, state } from "./state.js";
import { button, fill, iconButton, item, lineForm, openSheet, tool } from "./widgets.js";

/**
 * @typedef {import("../position.js").Seat} Seat
 * @typedef {import("./state.js").Roster} Roster
 */

/** The link in the address bar leads to this table. Copying by script needs HTTPS, so the player copies it. */
function showLink() {
  const field = Object.assign(element("textarea", ""), { value: location.href, readOnly: true, rows: 3 });
  const invite = (/** @type {string} */ name) => send({ type: "club", deed: { do: "invite" }, text: name });
  const byName = setup.isServer && lineForm({ placeholder: t("hall-invite"), limit: setup.limits.name, label: t("phone-send") }, invite);
  openSheet(t("phone-invite"), () => [element("p", "hint", t("phone-invite-about"))], { foot: [field, byName] });
  field.select();
}

/** @param {Roster} roster */
function leadersItems({ rules, calls, locked }) {
  const isForFour = rules.seating === "four";
  const changeRules = () => chooseOptions(t("net-terms"), optionsOf(rules), [[t("done"), (options) => send({ type: "options", options })]]);
  return [
    button(t("net-terms"), changeRules),
    isForFour && item(t("net-change-partners"), () => send({ type: "change_partners" })),
    isForFour && item(t(calls ? "phone-calls-off" : "phone-calls-on"), () => send({ type: "allow_calls", on: !calls })),
    item(t(locked ? "phone-unlock" : "net-lock"), () => send({ type: "lock", on: !locked })),
  ];
}

function openMenu() {
  openSheet(t("phone-more"), () => [
    button(t("phone-invite"), showLink),
    ...(isLeader() && state.roster ? leadersItems(state.roster) : []),
    item(t("net-leave"), () => send({ type: "leave" }), "danger"),
  ]);
}

/**
 * The seat's army as pieces on the points of the bottom home, which are in the order of an army's text.
 * @param {import("../board.js").BoardDrawing} drawing
 * @param {Seat} seat
 * @param {string[] | undefined} army
 * @returns {import("../position.js").Position}
 */
function deployed(drawing, seat, army) {
  const points = [...drawing.cells].sort(([, a], [, b]) => a.y - b.y || a.x - b.x).map(([point]) => point);
  const pieces = new Map();
  [...(army ?? []).join("")].map(rankOfLetter).forEach((rank, index) => {
    if (rank) pieces.set(points[index], { id: points[index], at: points[index], seat, paint: seat, rank, gone: false });
  });
  return { pieces, trails: new Map() };
}

/**
 * @param {Roster} roster
 * @param {Seat | undefined} seat
 * @returns {[string, string]} The text and its class.
 */
function advice(roster, seat) {
  if (state.trouble) return [state.trouble, "bad"];
  const hasFreeSeat = seatsOf(roster.rules).some((other) => !memberAt(other) && !roster.computers[other]);
  if (!seat) return [t(hasFreeSeat ? "phone-take-seat" : "phone-table-full"), "hint"];
  const line = latestLine();
  if (line) return [line, "accent"];
  if (myself()?.ready.length === 0 && roster.rules.mode === "flip") return [t("flip-how"), "hint"];
  if (myself()?.ready.length === 0) return state.isArmySeen ? [t("deploy-seen"), "bad"] : [t("phone-deploy-how"), "hint"];
  const late = roster.members.filter(({ seats, ready }) => seats.length > ready.length).map(nameOf);
  return [hasFreeSeat ? t("net-waiting-seats") : t("net-waiting-for", { names: listOf(late) }), "hint"];
}

export function deployScreen() {
  /** @type {string | undefined} */
  let selected;
  let showsPartner = false;
  const ownSeat = () => myself()?.seats[0];
  const hasLayouts = () => state.roster?.rules.mode !== "flip";
  const ownArmy = () => state.armies[ownSeat() ?? "south"];

  /** @param {import("./gestures.js").Place} at */
  function pointAt(at) {
    const points = setup.boards[state.roster?.rules.board ?? "cross"].points;
    return nearest(stage.drawing, [...stage.drawing.cells.keys()].filter((point) => points[point].kind !== "camp"), at)[0]?.point;
  }

  /** @param {string | undefined} point */
  function choose(point) {
    if (!ownSeat() || showsPartner) return;
    if (selected && point && selected !== point && send({ type: "swap", army: ownArmy(), from: selected, to: point })) sound("move");
    selected = selected ? undefined : point;
    changed();
  }

  const stage = new Stage({
    tap: (at) => choose(pointAt(at)),
    drag(from, to) {
      selected = pointAt(from);
      choose(pointAt(to));
    },
  });
  const [head, seats, note, tools, foot] = ["head", "seats", "note", "tools", "foot"].map((name) => element("div", name));

  const guide = element("div", "stage about", element("p", "", t("mode-flip-about")), element("p", "hint", t("flip-guide")));

  function update() {
    const { roster } = state;
    if (!roster) return;
    const seat = ownSeat();
    const partner = seatsOf(roster.rules).find((other) => other !== seat && state.armies[other]);
    showsPartner &&= partner !== undefined;
    const shown = (showsPartner ? partner : seat) ?? "south";
    const title = element("span", "grow", element("b", "", tableTitle(roster.rules)), element("small", "hint", clockName(roster.rules.move_seconds)));
    const peek = partner && button(t(showsPartner ? "phone-own-army" : "phone-partners-army"), () => ((showsPartner = !showsPartner), changed()), "small");
    fill(head, title, peek, iconButton("more", t("phone-more"), openMenu));
    fill(seats, ...seatCards(roster.rules));
    const [text, mood] = advice(roster, seat);
    fill(note, element("span", mood, text));
    const mirror = () => send({ type: "deploy", army: ownArmy()?.map((row) => [...row].reverse().join("")) });
    const armyTools = [
      tool("books", t("phone-layouts"), () => chooseLayout(ownSeat() ?? "south")),
      tool("shuffle", t("deploy-shuffle"), () => send({ type: "shuffle" })),
      tool("mirror", t("deploy-mirror"), mirror),
    ];
    fill(tools, ...(seat && hasLayouts() ? armyTools : []), chatTool());
    const isReady = Boolean(myself()?.ready.length);
    fill(foot, seat && button(t(isReady ? "net-unready" : hasLayouts() ? "deploy-ready" : "flip-ready"), () => send({ type: "ready", ready: !isReady }), isReady ? "" : "primary"));

    if (stage.fit(roster.rules.board, shown, true) || !seat) selected = undefined;
    stage.drawing.show(deployed(stage.drawing, shown, seat && state.armies[shown]));
    stage.root.hidden = !hasLayouts();
    guide.hidden = hasLayouts();
    stage.drawing.point({ selected });
  }

  return { root: element("div", "table-screen deploy", head, seats, stage.root, guide, note, tools, foot), update };
}
