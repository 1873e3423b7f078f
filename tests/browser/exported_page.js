// Steps through an exported page by West's eyes, and prints what it shows.

import { Phone, launch } from "./support.js";

const browser = await launch();
const phone = await Phone.open(browser, `file://${process.argv[2]}`, { locale: "en" });
const { page } = phone;
const seen = () => Promise.all([".piece:not(.gone)", ".piece:not(.gone):not(.back)"].map((selector) => page.locator(selector).count()));
const start = await seen();
await page.locator("#comment").tap();
const comment = [await page.locator("#said").textContent(), await page.locator("#players li").first().textContent(), await page.locator("img").count()];
await page.locator("#eyes").selectOption("west");
await page.locator("#slider").fill("149");
await page.locator("#forward").tap();
await phone.shot("exported");
console.log(JSON.stringify({ start, comment, later: await seen(), faults: phone.faults }));
await browser.close();
process.exit();
