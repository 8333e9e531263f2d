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
const texts = (page, selector) => page.locator(`${selector}:visible`).allTextContents();

/** Writes files into the folder in which banrye runs. */
function put(files) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
}

/** Every figure must be whole within the window, with letters of at least 9 px. */
async function assertLegible(page) {
  const faults = await page.locator("svg[role=img]:visible").evaluateAll((figures) =>
    figures.flatMap((figure) => {
      const box = figure.getBoundingClientRect();
      const isOutside = ({ left, right }) => left < Math.max(box.left, 0) - 1 || right > Math.min(box.right, innerWidth) + 1;
      const isSmall = (text) => parseFloat(getComputedStyle(text).fontSize) * figure.getScreenCTM().a < 9;
      const parts = [...figure.querySelectorAll("text, .walker")].filter((it) => it.getBoundingClientRect().width > 0);
      const faulty = parts.filter((it) => isOutside(it.getBoundingClientRect()) || (it.matches("text") && isSmall(it)));
      return faulty.map((it) => it.outerHTML);
    }),
  );
  assert.deepEqual(faults, []);
}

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
    const [before, reversed, turned] = [await rooms(), [], []];
    for (let move = 0; move < 4; move++) {
      await page.keyboard.press("ArrowRight");
      reversed.push(await page.locator(".arrow.now").count());
      turned.push(await page.locator(".turned.now").count());
    }
    assert.deepEqual([reversed, turned, await rooms()], [[3, 2, 1, 1], [3, 1, 3, 0], before]);
  }));

for (const problem of ["castle", "ring", "maze"]) {
  test(`the largest ${problem} fits a phone at every step`, () => {
    const input = spawnSync(binary, ["gen", problem, "--size", "max", "--seed", "2"], { maxBuffer: 1 << 24 }).stdout;
    return visit(["explain", problem], input, async (page) => {
      for (let at = Number(await page.locator("input").first().getAttribute("max")); at > 0; at--) {
        await page.keyboard.press("ArrowRight");
        assert.notEqual(await caption(page), "");
      }
      await assertLegible(page);
    }, 360);
  });
}

for (const rooms of [12, 30]) {
  test(`a route through ${rooms} rooms is whole on a phone, with its walker`, () => {
    const onward = Array.from({ length: rooms - 1 }, (_, at) => [at + 1, at + 2, 100 + at]);
    const back = onward.map(([, room]) => [room, 1 + ((room * 5) % (room - 1)), 3000]);
    const traps = rooms > 12 ? [3, 6, 9, 12, 15, 18, 21, 24, 27] : [];
    const roads = [...onward, ...(traps.length ? traps.map((trap) => [trap + 1, trap, 7]) : back)];
    return visit(["explain", "maze"], `solution(${JSON.stringify([rooms, 1, rooms, roads, traps]).slice(1, -1)})`, async (page) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      for (let move = 0; move < 12; move++) {
        await assertLegible(page);
        await page.keyboard.press("ArrowRight");
      }
      assert.equal(await page.locator("svg[role=img]:visible").count(), 1);
    }, 360);
  });
}

test("the keys drive only a player that is in sight", () =>
  visit(["explain", "ring"], `4\n${"3 9\n1 2 3\n4 5 6\n".repeat(4)}`, async (page) => {
    await page.locator("input").first().focus();
    await page.keyboard.press("ArrowRight");
    await page.locator(".player").last().scrollIntoViewIfNeeded();
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await texts(page, "output"), ["1", "0", "0", "1"]);

    await page.locator("input").last().focus();
    await page.evaluate(() => {
      document.body.style.paddingBottom = "3000px";
      window.scrollTo(0, document.body.scrollHeight);
    });
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await texts(page, "output"), ["1", "0", "0", "1"]);
  }));

test("Space plays after a click, and presses a button that the keys have reached", () =>
  visit(["explain", "ring"], sample("ring", 1), async (page) => {
    await page.getByLabel("Next step").click();
    await page.keyboard.press(" ");
    await page.getByRole("button", { name: "Pause" }).click();
    await page.keyboard.press("End");
    const last = Number(await step(page));
    await page.keyboard.press("Tab");
    await page.keyboard.press(" ");
    assert.equal(Number(await step(page)), last - 1);
  }));

test("a named mistake stands beside the right play, with the step where they part", () => {
  fs.writeFileSync(path.join(folder, "a.py"), program("maze.py").replace("sprung ^ bit", "sprung | bit"));
  return visit(["check", "maze", "a.py"], "", async (page) => {
    await page.getByRole("button", { name: "Where they part" }).click();
    assert.match(await caption(page, 0), /They part here[^]*costs/);
    assert.match(await caption(page, 1), /They part here[^]*stays as it is/);
    await page.keyboard.press("End");
    assert.match(await caption(page, 1), /is forbidden/);
    await page.getByRole("button", { name: "Copy" }).first().click();
    assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^solution\(/);
    await page.getByRole("button", { name: "Copied" }).waitFor();
    await page.clock.runFor(3000);
    assert.equal(await page.getByRole("button", { name: "Copied" }).count(), 0);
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

test("a counterexample is drawn, and each difference of the outputs is marked", () => {
  put({
    "edges.shape": 'N in 3..3\nrepeat 3 as directed graph(a, b):\n  a in 1..N, b in 1..N, w in 1..9\nrepeat 3:\n  row in 3 of "<>"\n',
    "said.py": 'print("1 2 3\\n4\\n5 6")',
    "other.py": 'print("1 7 3\\n4\\n5")',
  });
  return visit(["check", "edges.shape", "other.py", "--against", "said.py", "--cases", "5"], "", async (page) => {
    assert.equal(await page.getByRole("img", { name: /a directed graph of 3 vertices and 3 edges/i }).locator(".head").count(), 3);
    assert.deepEqual(await page.getByRole("img", { name: /a grid of 3 rows/i }).locator(".value").allTextContents(), Array(9).fill("<"));
    assert.deepEqual([await texts(page, ".expected mark"), await texts(page, ".got mark")], [["2", "6"], ["7", ""]]);
    await assertLegible(page);
  }, 360);
});

test("a hint shows its line in a long source, and its change only when asked", () => {
  const comments = "# a line\n".repeat(80);
  put({
    "small.shape": "x in 1..9\n",
    "five.py": "print(int(input()) >= 5)",
    "six.py": `${comments}print(int(input()) > 5)\n${comments}`,
  });
  return visit(["check", "small.shape", "six.py", "--against", "five.py", "--cases", "50", "--hint"], "", async (page) => {
    const [line, listing] = [await page.locator(".marked").boundingBox(), await page.locator(".listing pre").boundingBox()];
    assert.ok(listing.y < line.y && line.y + line.height < listing.y + listing.height);
    assert.deepEqual(await texts(page, ".change mark"), []);
    await page.getByText("Show the change").press("Enter");
    assert.equal((await texts(page, ".change mark")).length, 2);
  }, 360);
});

test("the table of a class fits a phone, sorts, filters and shows its groups", () => {
  const long = "a-learner-whose-file-has-a-very-long-name-indeed/and_no_short_folder_either";
  put({
    "digit.shape": "x in 1..9\n",
    "echo.py": "print(input())",
    "class/s9.py": "print(min(5, int(input())))",
    "class/s10.py": 'kept = b"x" * (100 << 20)\nexit(3)',
    [`class/${long}.py`]: "print(input())",
    "class/z.py": "print(min(int(input()), 5))",
  });
  return visit(["check", "digit.shape", "class", "--against", "echo.py", "--cases", "30"], "", async (page) => {
    const names = async () => (await texts(page, ".sources a")).map((it) => it.replace(long, "a"));
    const verdicts = await page.locator("td.is-verdict").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().right));
    assert.ok(verdicts.length === 4 && verdicts.every((right) => right <= 360));
    assert.deepEqual([(await names()).slice(0, 2), await texts(page, ".sources .kin")], [["s9.py", "z.py"], ["A", "A"]]);

    await page.getByRole("button", { name: "source" }).press("Enter");
    assert.deepEqual(await names(), ["a.py", "s9.py", "s10.py", "z.py"]);
    await page.getByRole("button", { name: "memory" }).dblclick();
    assert.deepEqual([(await names())[0], await texts(page, "[aria-sort=descending]")], ["s10.py", ["memory"]]);

    await page.getByLabel("Filter by verdict").selectOption("wrong-answer");
    assert.deepEqual(await texts(page, "article h2"), ["class/s9.py", "class/z.py"]);
    await page.getByLabel("Filter by text").fill("Z.");
    assert.deepEqual([await names(), await texts(page, "article h2")], [["z.py"], ["class/z.py"]]);
    await page.getByLabel("Filter by text").fill("nobody");
    assert.ok(await page.getByText("Nothing matches").isVisible());
  }, 360);
});

test("the table by problem filters each problem's sources too", () => {
  put({
    "repo/1006.py": program("ring.py"),
    "repo/17135.py": program("castle.py"),
    "repo/old/17135.py": program("castle.py").replace("len(set(targets))", "len(targets)"),
  });
  return visit(["check", "repo", "--cases", "5"], "", async (page) => {
    const shown = async () => [(await texts(page, ".sources a")).length, (await texts(page, "[data-source]")).length];
    assert.deepEqual(await shown(), [2, 3]);
    await page.getByLabel("Filter by verdict").selectOption("failed");
    assert.deepEqual(await shown(), [1, 1]);
    await page.getByLabel("Filter by verdict").selectOption("");
    await page.getByLabel("Filter by text").fill("old/");
    assert.deepEqual(await shown(), [1, 1]);
  }, 360);
});

test("results can come and go in a narrow column of another page", () => {
  put({ "b.py": program("maze.py").replace("sprung ^ bit", "sprung | bit") });
  return visit(["check", "maze", "b.py"], "", async (page) => {
    assert.doesNotMatch(fs.readFileSync(path.join(folder, "page.html"), "utf8"), /<[a-z][^<>]* (style|on[a-z]+)=/);
    const insert = () =>
      page.locator("main").evaluate((main) => {
        main.style.width = "330px";
        main.innerHTML = `<textarea></textarea><div class="results">${main.querySelector(".player").outerHTML}</div>`;
        document.dispatchEvent(new Event("shown"));
      });
    await insert();
    const [right, other] = await page.locator(".scene").evaluateAll((all) => all.map((it) => it.getBoundingClientRect()));
    assert.ok(right.bottom <= other.top);
    await page.locator("textarea").press("End");
    assert.equal(await step(page), "0");

    await page.getByRole("button", { name: "Play" }).click();
    const removed = await page.locator("output").elementHandle();
    await insert();
    const stopped = await removed.textContent();
    await page.clock.runFor(9000);
    assert.equal(await removed.textContent(), stopped);
  });
});
