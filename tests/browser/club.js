// Two phones and two computers play a tournament to its standings, through a killed server.

import assert from "node:assert/strict";
import { Phone, launch, serve, siguo } from "./support.js";

const club = async (...args) => (await siguo("server", "club", ...args).ended).stdout;
const server = await serve("server", "--name", "南山棋社");
const browser = await launch();
const boss = await (await Phone.open(browser, server.link)).giveName("老王");
await boss.sees("南山棋社");
const other = await (await Phone.open(browser, server.link)).giveName("老 王");
await other.sees("已经有人用了");
await other.giveName("<b>阿珍");
await other.press("聊天");
await other.page.locator("#sheet input").fill("<img src=x>");
await other.press("发送", "关闭");
await boss.sees("<img src=x>");

await boss.press("我的", "添加另一台设备");
const second = await Phone.open(browser, `${server.link}#code=${(await boss.page.locator(".code").textContent()).slice(1)}`);
await second.until(({ hall }) => hall?.you === 1);
await second.page.context().close();

await club("organiser", "老王");
await boss.press("比赛", "办一场比赛", "暗棋");
await boss.page.locator('[data-deed*="found"][data-deed*="duel_dark"]').waitFor();
await boss.press("积分编排");
await boss.page.locator('[data-deed*="found"][data-deed*="true"] input').fill("迎春杯");
await boss.press("开始报名");
await other.press("比赛");
for (const phone of [boss, other]) {
  await phone.page.getByText("迎春杯").tap();
  await phone.press(/^报名/);
}
const bots = ["甲", "乙"].map((name) => siguo("bots", "join", server.invitation, "--computer", "recruit", "--name", name, "--tournament", "1"));
await boss.sees("报名中（4）");
await boss.shot("club-entries");
await boss.press(/^开赛/, /^开赛/);

for (const phone of [boss, other]) await phone.press("完成布阵");
await boss.until(({ game }) => game);
await server.kill();
await serve("server");
await other.until(({ trouble, roster }) => !trouble && roster.members.every(({ present }) => present));
await other.press("更多", "离开棋桌", "离开");
await other.sees("第 1/2 轮");
await other.press("返回");
await other.shot("club-hall");
await boss.sees("再来一局");

// The organiser settles the computers' game, and the next round calls everyone from wherever they are.
await club("tournament", "result", "1", "1", "2", "draw");
for (const phone of [boss, other]) await phone.sees("点两枚棋子");
for (const board of ["1", "2"]) await club("tournament", "result", "1", "2", board, "first");
await boss.press("比赛");
await boss.page.getByText("迎春杯").tap();
await boss.sees("已结束");
await boss.shot("club-standings");
assert.match(await club("tournament", "standings", "1"), /\n1,老王,4,/);
assert.equal(JSON.parse((await club("members", "--json")).split("\n")[1]).escapes, 1);
assert.deepEqual([boss, other].flatMap((phone) => phone.faults), []);
assert.equal(await boss.page.locator("img").count(), 0);
assert(bots.every(({ child }) => !child.exitCode));
await browser.close();
process.exit();
