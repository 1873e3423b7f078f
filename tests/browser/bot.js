// Four of the bot that ends docs/reference/protocol.md play a game.

import assert from "node:assert/strict";
import { documented, serve, start } from "./support.js";

const { link } = await serve("server");
const run = () => start("node", ["--input-type=module", "--eval", documented("protocol.md", "js"), "bot.mjs", link], { cwd: new URL(".", import.meta.url) });
const endings = await Promise.all([run(), run(), run(), run()].map(({ ended }) => ended));
assert.deepEqual(endings.map(({ code, stderr }) => [code, stderr]), Array(4).fill([0, ""]));
assert.equal(new Set(endings.map(({ stdout }) => stdout)).size, 1);
assert.match(endings[0].stdout, /^(won|quiet_draw)/);
process.exit();
