// A benchmark: how much a phone loads, and how soon it can play, with a processor four times slower than this one.

import { Phone, launch, serve } from "./support.js";

const RUNS = 7;
const { link } = await serve("server");
const browser = await launch();
const leader = await (await Phone.open(browser, link)).giveName("老王");
await leader.press("新开一桌", /^开桌/);
await leader.sees("点两枚棋子");
const times = [];
let bytes = 0;
for (let run = 0; run < RUNS; run++) {
  const phone = await Phone.open(browser, "about:blank");
  const tools = await phone.page.context().newCDPSession(phone.page);
  await tools.send("Network.enable");
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  bytes = 0;
  tools.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
  // Nobody types a name, so the form is sent as soon as it is there.
  await phone.page.addInitScript(() => {
    new MutationObserver(() => {
      document.querySelector("form")?.requestSubmit();
      if (document.querySelector(".piece")) requestAnimationFrame(() => (window.playableAt ??= performance.now()));
    }).observe(document, { childList: true, subtree: true });
  });
  await phone.visit(leader.page.url());
  times.push(await (await phone.page.waitForFunction(() => window.playableAt)).jsonValue());
  await phone.press("更多", "离开棋桌");
  await phone.page.locator("form").waitFor();
  await phone.page.context().close();
}
times.sort((one, other) => one - other);
console.log(`${Math.round(bytes / 1000)} KB; the army is on the screen after ${times.map(Math.round).join(", ")} ms`);
await browser.close();
process.exit();
