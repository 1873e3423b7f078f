// Four phones play a whole game by touch: South and North each raid a neighbour's flag.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Phone, RAIDER, launch, scratch, serve, siguo } from "./support.js";

const MARKUP = "<img src=x>&amp;";
const server = await serve("server");
const browser = await launch();

const south = await Phone.open(browser, server.link);
await south.shot("welcome");
await (await south.giveName("老王")).press("新开一桌", "不限时");
await south.shot("options");
await south.press(/^开桌/);
await south.sees("点两枚棋子");
await south.press("更多", "打开对家喊话");
const link = south.page.url();
const west = await (await Phone.open(browser, link, { width: 640, height: 360 })).giveName("小李");
await west.sees("老王");
await west.shot("deploy-sideways");
const north = await (await Phone.open(browser, server.link)).giveName("阿珍");
await north.sees("还差 2 人");
await north.shot("lobby");
await north.press("老王的棋桌");
await north.sees("小李");
const east = await (await Phone.open(browser, link, { locale: "en-GB" })).giveName(MARKUP);
await south.sees(MARKUP);
const phones = { south, west, north, east };
assert(!link.includes(await south.page.evaluate(() => JSON.parse(localStorage["siguo-1"]).ticket)));

const armyOf = async (seat) => (await phones[seat].state()).armies[seat].join("\n");
await south.press("调入布局");
await south.sees("实力");
await south.shot("library");
const shown = await south.page.locator(".miniature").nth(1).textContent();
await south.page.locator(".entry").nth(1).tap();
await south.until(({ armies }) => armies.south.join("").replaceAll("○", "") === shown);
for (const [phone, text, labels] of [
  [south, "司军旅师排", ["调入布局", "粘贴布局", "完成"]],
  ...[south, west, north].map((phone) => [phone, `我的阵：\n${RAIDER.replaceAll("○", " ")}`, ["调入布局", "粘贴布局", "完成"]]),
  [east, RAIDER, ["Layouts", "Paste a layout", "Done"]],
]) {
  await phone.press(labels[0], labels[1]);
  await phone.page.locator("textarea").fill(text);
  await phone.press(labels[2]);
  if (text.length < 10) await phone.page.locator("#toast").waitFor();
  else await phone.until(({ armies }) => Object.values(armies).some((army) => army.join("\n") === RAIDER));
}
await south.touch(south.piece("h4"));
await south.touch(south.piece("h6"));
await south.sees("炸弹不能放在第一排");
await south.touch(south.piece("i6"));
await south.touch(south.piece("j6"));
await south.until(({ armies }) => armies.south[0] === "司军师旅排");
await west.press("完成布阵");
await south.page.locator("#toast").waitFor({ state: "hidden" });
await south.touch(south.piece("g5"));
await south.shot("deploy");
await east.shot("deploy-en");
await south.touch(south.piece("g5"));
await north.press("完成布阵");
await east.press(/^Ready$/);
await south.press("完成布阵");
const firstArmy = await armyOf("south");

// A tap beside a point goes to that point, and is then confirmed. An attack always is.
await south.sees("轮到你了");
await south.touch(south.piece("g6"));
await south.touch(south.page.locator('[data-point="f7"]'), [-4, 5]);
await south.sees("确定进攻");
await south.shot("aiming");
assert.equal((await west.state()).game.steps.length, 1);
await north.move("k12", "l11");
await north.sees("已预走");
await south.press("确定进攻");
await west.sees("吃我方排长");
await west.move("f10", "e10");
await east.sees("takes my 33");
await east.move("l8", "m8");

await west.touch(west.piece("g6"));
await west.shot("marks");
await west.press("司令");
await east.press("Chat");
await east.page.locator("input").fill(MARKUP);
await east.press("Send", "Close");
await south.page.locator(".bubble", { hasText: MARKUP }).waitFor();
await south.press("喊话", "炸子");
await south.touch(south.piece("f9"));
await north.sees("炸这个子！");
assert(!west.heard.some(({ type }) => type === "call"));

await west.page.reload();
await west.piece("g6").locator(".note", { hasText: "司" }).waitFor();
const otherTab = await new Phone(await north.page.context().newPage()).visit(server.link);
await otherTab.until(({ game }) => game?.seat === "north");
await north.press("回到这里下");
await otherTab.sees("已在另一个窗口接管");
await otherTab.page.close();

const raids = { south: ["g6", "e7 d7 c7 b7 b8 a8"], north: ["k12", "m11 n11 o11 p11 p10 q10"] };
const shuffles = { west: ["f10", "f10 e10 f10 e10 f10"], east: ["l8", "l8 m8 l8 m8 l8"] };
for (let round = 0; round < 6; round++) {
  for (const [seat, phone] of Object.entries(phones)) {
    const [piece, route] = raids[seat] ?? shuffles[seat];
    const to = route.split(" ")[round];
    if (!to) continue;
    await phone.awaitTurn();
    if (round === 1 && seat === "south") {
      await south.touch(south.piece(piece));
      await south.press("放大");
      await south.touch(south.piece(piece));
    }
    await phone.move(piece, to);
    if (round === 1 && seat === "south") await south.shot("zoomed"), await south.press("全盘");
    if (round === 3 && seat === "south") await south.shot("fight"), await west.shot("fight-sideways"), await east.shot("fight-en");
  }
  if (round === 2) {
    await west.press("更多", "求和");
    await south.sees("小李求和");
    await south.shot("offer");
    await south.press("拒绝");
    await west.press("棋谱");
    await west.shot("moves-sideways");
    await west.press("阵亡");
    assert.deepEqual(await west.page.locator("#sheet .chip").allTextContents(), ["连", "连", "排", "排"]);
    await west.press("关闭");
  }
}

await Promise.all([south.sees("头功"), west.sees("胜负手"), east.sees("The deciding moment")]);
const verdicts = await Promise.all(Object.values(phones).map((phone) => phone.page.locator(".verdict").textContent()));
assert.deepEqual(verdicts, ["胜利", "失败", "胜利", "Defeat"]);
await south.shot("settlement"), await west.shot("settlement-sideways"), await east.shot("settlement-en");

for (const [seat, phone] of Object.entries(phones)) {
  const end = phone.heard.findIndex(({ events }) => events?.some(({ event }) => event === "ended"));
  const before = phone.heard.slice(0, end);
  const ranks = before.flatMap(({ steps = [] }) => steps).flatMap(({ shown = [] }) => shown.filter((piece) => piece.rank && piece.seat !== seat));
  assert.deepEqual(ranks.map(({ piece }) => piece), seat === "west" ? [] : ["a8"], "only the flag that was taken");
  const armies = before.flatMap((message) => [message, ...(message.events ?? [])]).flatMap(({ armies = {} }) => Object.keys(armies));
  assert.deepEqual([...new Set(armies)], [seat]);
}

await south.page.reload();
await south.sees("头功");
for (const [label, extension] of [["棋谱文件", "ron"], ["网页", "html"]]) {
  await south.press("保存棋谱");
  const [download] = await Promise.all([south.page.waitForEvent("download"), south.press(label)]);
  assert(download.suggestedFilename().endsWith(`.${extension}`));
  await download.saveAs(join(scratch, `game.${extension}`));
  await south.press("结算");
}
const checked = JSON.parse((await siguo("reader", "replay", "check", "--json", join(scratch, "game.ron")).ended).stdout);
assert.deepEqual([checked.result, checked.moves], ["south+north", 26]);
assert(readFileSync(join(scratch, "game.html"), "utf8").includes("阿珍"));
await south.press("复盘", "下一步");
await south.sees("我方司令 g6 吃下家排长");
assert.equal(await south.page.locator(".piece:not(.gone):not(.back)").count(), 99);
await south.shot("review");
await south.press("结算", "再来一局");
await south.sees("这个阵别人看过了");
await west.sees("胜负手");
await south.press("换一个");
await south.until(({ armies }) => armies.south.join("\n") !== firstArmy);
await south.press("调入布局", "上一局的布局");
await south.until(({ armies }) => armies.south.join("\n") === firstArmy);

for (const phone of Object.values(phones)) {
  assert.deepEqual(phone.faults, []);
  assert.equal(await phone.page.locator("img").count(), 0);
  assert.deepEqual(phone.requests.filter((url) => !url.startsWith(server.link) && !url.startsWith("blob:")), []);
  assert.doesNotMatch(await phone.page.locator("body").innerText(), /undefined|phone-/);
}
await browser.close();
process.exit();
