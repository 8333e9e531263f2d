// Somebody at the page. With $SCREENSHOTS set to a folder, each state that a test names is saved there.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";

export const onPath = (name) => process.env.PATH.split(path.delimiter).map((it) => path.join(it, name)).find(fs.existsSync);

export class Visitor {
  /** The page must have no error, open no dialog and ask for nothing from elsewhere. */
  static async arrive(t, browser, server, { name, ...options }) {
    const visitor = Object.assign(new Visitor(), { name, server, addresses: [], noise: [] });
    const context = await browser.newContext(options);
    const page = (visitor.page = await context.newPage());
    t.after(() => context.close());
    page.setDefaultTimeout(90_000);
    page.on("pageerror", (error) => visitor.noise.push(String(error)));
    page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && visitor.noise.push(message.text()));
    // A page that outlives its server still asks at the address that it came from.
    page.on("request", (request) => visitor.addresses.some((it) => request.url().startsWith(it)) || visitor.noise.push(request.url()));
    page.on("dialog", (dialog) => {
      if (dialog.type() !== "beforeunload") visitor.noise.push(dialog.message());
      dialog.accept();
    });
    await visitor.open();
    return visitor;
  }

  async open(query = "") {
    this.addresses.push(this.server.address);
    await this.page.goto(this.server.address + query);
    await this.page.locator("main:not([inert])").waitFor();
  }

  press = (name) => this.page.getByRole("button", { name }).first().click();
  pick = (name) => this.page.getByRole("radio", { name }).check();
  fill = (selector, text) => this.page.locator(selector).fill(text);
  value = (selector) => this.page.locator(selector).inputValue();
  count = (selector) => this.page.locator(selector).count();

  /** Waits until a part of the page shows a text. */
  async sees(selector, hasText) {
    await this.page.locator(selector, { hasText }).first().waitFor().catch(async (error) => {
      throw new Error(`${error.message}\nThe page says:\n${await this.page.locator("body").innerText()}`);
    });
  }

  async choose(words, title) {
    await this.fill("#query", words);
    await this.page.locator("#matches button", { hasText: title }).first().click();
    await this.sees("#card h3", title);
  }

  /** Presses a button that starts a check, and waits for the text in its result. */
  async check(text, button = "#check") {
    await this.page.locator("#seconds").selectOption("2");
    await this.page.locator(button).click();
    await this.sees("#result:not([aria-busy=true])", text);
  }

  /** In every state, the page is quiet and does not scroll sideways. */
  async state(name) {
    if (process.env.SCREENSHOTS) {
      await this.page.screenshot({ path: path.join(process.env.SCREENSHOTS, `${name}-${this.name}.png`), fullPage: true });
    }
    assert.ok(await this.page.evaluate(() => document.documentElement.scrollWidth <= window.innerWidth), `${name} is too wide`);
    assert.deepEqual(this.noise, []);
  }
}
