// Drives each page in Chromium. It needs `cargo build`, and `chromium` on the path or in $CHROMIUM.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const binary = path.resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug", "banrye");
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "banrye-pages-"));
const onPath = process.env.PATH.split(path.delimiter).map((it) => path.join(it, "chromium"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(fs.existsSync) });
after(async () => {
  await browser.close();
  fs.rmSync(folder, { recursive: true });
});

const sample = (problem, number) => fs.readFileSync(`crates/judge/problems/${problem}/samples/${number}.in`);
const program = (name) => fs.readFileSync(`crates/cli/tests/programs/${name}`, "utf8");
const banrye = (words, input) => spawnSync(binary, [...words, "--lang", "en"], { cwd: folder, input, encoding: "utf8" });

/** Writes a page, and gives it to `use`. The page must log nothing, ask for nothing and never scroll sideways. */
async function visit(words, input, use, width = 1100) {
  const run = banrye([...words, "--html", "page.html"], input);
  assert.ok(run.status < 2, run.stderr);
  const context = await browser.newContext({ viewport: { width, height: 800 }, permissions: ["clipboard-read", "clipboard-write"] });
  const [page, address, noise] = [await context.newPage(), pathToFileURL(path.join(folder, "page.html")).href, []];
  for (const event of ["console", "pageerror", "dialog"]) page.on(event, (it) => noise.push(`${event}: ${it.text?.() ?? it}`));
  page.on("request", (request) => request.url() !== address && noise.push(request.url()));
  await page.clock.install();
  await page.goto(address);
  await use(page);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= window.innerWidth));
  assert.deepEqual(noise, []);
  await context.close();
}

const caption = (page, scene = 0) => page.locator(".captions").nth(scene).innerText();
const step = (page) => page.locator("output").first().innerText();

test("the castle steps by keys, buttons and slider", () =>
  visit(["explain", "castle", "--place", "1,3,5"], sample("castle", 3), async (page) => {
    const enemies = () => page.locator(".scene").nth(1).locator(".enemy.now").count();
    assert.equal(await enemies(), 5);
    await page.keyboard.press("ArrowRight");
    await page.getByLabel("Next step").click();
    assert.deepEqual([await step(page), await enemies()], ["2", 2]);
    await page.locator("input").fill("3");
    assert.match(await caption(page, 1), /A and B share a target/);
    await page.keyboard.press("ArrowLeft");
    assert.match(await caption(page, 1), /3 kills, 3 in all/);
    await page.keyboard.press("End");
    assert.match(await caption(page, 1), /kills 5/);
    await page.keyboard.press("Home");
    await page.getByLabel("Previous step").click();
    assert.equal(await step(page), "0");
  }));

test("the ring plays, pauses and stops at its end", () =>
  visit(["explain", "ring"], sample("ring", 1), async (page) => {
    await page.keyboard.press(" ");
    await page.clock.runFor(3000);
    await page.getByRole("button", { name: "Pause" }).click();
    const paused = await step(page);
    await page.clock.runFor(9000);
    assert.ok(Number(paused) >= 3 && (await step(page)) === paused);
    await page.getByRole("button", { name: "Play" }).click();
    await page.clock.runFor(60_000);
    assert.match(await caption(page), /The fewest is 11/);
    assert.equal(await page.locator(".only.now .squad:not(.inside)").count(), 11);
    assert.ok(await page.getByRole("button", { name: "Play" }).isVisible());
  }));

test("the maze's arrows turn while its rooms stay put", () =>
  visit(["explain", "maze"], sample("maze", 2), async (page) => {
    const rooms = () => page.locator(".room, .trap").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().x));
    const [before, reversed] = [await rooms(), []];
    for (let move = 0; move < 4; move++) {
      await page.keyboard.press("ArrowRight");
      reversed.push(await page.locator(".arrow.now").count());
    }
    assert.deepEqual([reversed, await rooms()], [[3, 2, 1, 1], before]);
  }));

for (const problem of ["castle", "ring", "maze"]) {
  test(`the largest ${problem} fits a phone at every step`, () => {
    const input = spawnSync(binary, ["gen", problem, "--size", "max", "--seed", "2"], { maxBuffer: 1 << 24 }).stdout;
    return visit(["explain", problem], input, async (page) => {
      for (let at = Number(await page.locator("input").first().getAttribute("max")); at > 0; at--) {
        await page.keyboard.press("ArrowRight");
        assert.notEqual(await caption(page), "");
      }
    }, 360);
  });
}

test("a named mistake stands beside the right play, with the step where they part", () => {
  fs.writeFileSync(path.join(folder, "a.py"), program("maze.py").replace("sprung ^ bit", "sprung | bit"));
  return visit(["check", "maze", "a.py"], "", async (page) => {
    await page.getByRole("button", { name: "Where they part" }).click();
    assert.match(await caption(page, 0), /They part here[^]*costs/);
    assert.match(await caption(page, 1), /They part here[^]*is forbidden/);
    await page.getByRole("button", { name: "Copy" }).first().click();
    assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^solution\(/);
  });
});

test("markup in a program's output and in a file's name is shown as text", () => {
  const [markup, name] = ["</pre></script><script>alert(1)</script><img src=x>", "<img src=y onerror=alert(2)>.py"];
  fs.writeFileSync(path.join(folder, name), `import sys\nprint(${JSON.stringify(markup)}); print("<b>", file=sys.stderr)`);
  fs.writeFileSync(path.join(folder, "right.py"), program("ring.py"));
  return visit(["check", "ring", name, "right.py", "--cases", "5"], "", async (page) => {
    const text = await page.locator("main").innerText();
    assert.ok([markup, name, "<b>", "✓ pass"].every((part) => text.includes(part)), text);
    assert.deepEqual([await page.locator("img, b").count(), await page.locator("script").count()], [0, 1]);
  }, 360);
});
