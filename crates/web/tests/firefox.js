// The main path, in the Firefox that is installed. Playwright drives only its own build, so Puppeteer does.
import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { Server, example, until } from "./support/server.js";
import { onPath } from "./support/visitor.js";

test("in Firefox, pasted code gets a counterexample, and is there after a reload", async (t) => {
  const server = await Server.start(t);
  const executablePath = process.env.FIREFOX ?? onPath("firefox-esr") ?? onPath("firefox");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 90_000, defaultViewport: { width: 1280, height: 900 } });
  t.after(() => browser.close());
  const [page, errors] = [await browser.newPage(), []];
  page.setDefaultTimeout(90_000);
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("dialog", (dialog) => dialog.accept());
  const sees = (selector, text) => until(async () => (await page.$eval(selector, (it) => it.innerText)).includes(text), text);

  await page.goto(server.address);
  await sees("#matches", "problems");
  await page.type("#query", "42576\n");
  await sees("#card", "The Runner Who Did Not Finish");
  await page.type("#code", example("runners.py"));
  await page.click("#check");
  await sees("#result", 'solution(["a", "a"], ["a"])');
  await sees("#card", "Earlier counterexamples");
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/wrong-firefox.png`, fullPage: true });

  await page.reload();
  await sees("#card", "Earlier counterexamples");
  assert.equal(await page.$eval("#code", (it) => it.value), example("runners.py"));
  await page.click("#check");
  await sees("#result", "Wrong answer on the last counterexample");
  assert.deepEqual(errors, []);
});
