// Drives each feature of the page in Chromium, at the width of a desktop and of a phone.
import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { Server, example, program, until } from "./support/server.js";
import { Visitor, onPath } from "./support/visitor.js";

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath("chromium") });
after(() => browser.close());

const SCREENS = [
  { name: "desktop", viewport: { width: 1280, height: 900 }, colorScheme: "light" },
  { name: "phone", viewport: { width: 360, height: 740 }, colorScheme: "dark" },
];

function feature(name, files, use) {
  for (const screen of SCREENS) {
    test(`${name}, on a ${screen.name}`, async (t) => {
      const server = await Server.start(t, files);
      await use(await Visitor.arrive(t, browser, server, { ...screen, permissions: ["clipboard-read", "clipboard-write"] }), server);
    });
  }
}

// Small inputs keep the checks quick.
const STATEMENT = example("statement.txt").replace("100000", "20");
const RIGHT = example("slip.py").replace("n - 1", "n");
const WRONG = example("mine.py");
const BEST_RUN = {
  "served/best/problem.toml": 'format = 1\ntitle = "Best Run"\ntime-limit = 1\n',
  "served/best/input.shape": "n in 1..20\na[n] in -1000..1000\n",
  "served/best/reference.py": RIGHT,
};

feature("pasted code gets a counterexample, which is tried first after a restart", BEST_RUN, async (you, server) => {
  await you.sees("#matches", /1\d\d problems/);
  await you.state("empty");
  await you.check("Choose a problem first");
  await you.choose("best run", "Best Run");
  await you.check("Paste your code first");
  await you.state("missing");
  const fromBlog = WRONG.replaceAll("    ", "\u00A0".repeat(4));
  await you.fill("#code", fromBlog);
  await you.check("Wrong answer");
  assert.equal(await you.page.locator("#language option:checked").innerText(), "Python (detected)");
  await you.page.locator("#result").getByRole("button", { name: "Copy" }).first().click();
  assert.equal(await you.page.evaluate(() => navigator.clipboard.readText()), "1\n-1\n");
  await you.sees("#card", "Earlier counterexamples");
  await you.state("wrong");

  await you.open();
  assert.equal(await you.value("#code"), fromBlog);
  await server.stop();
  await you.check("banrye is not answering");
  await you.state("unreachable");
  await server.launch();
  await you.open();
  await you.check("Wrong answer on the last counterexample");
  await you.fill("#code", RIGHT);
  await you.sees("#stale", "has changed");
  await you.check("No counterexample found");
  await you.state("pass");

  await you.choose("ring", "Choragi");
  await you.fill("#code", "print(1)");
  await you.choose("best run", "Best Run");
  await you.press("Bring back my last code");
  assert.equal(await you.value("#code"), RIGHT);

  await you.press("Clear the saved work");
  await you.state("clearing");
  await Promise.all([you.page.waitForEvent("load"), you.press("Clear them")]);
  await you.sees("#matches", /1\d\d problems/);
  assert.deepEqual([await you.value("#code"), fs.readdirSync(server.path("data/work"))], ["", []]);
});

feature("the language can be changed, and a compile error is shown", {}, async (you) => {
  await you.choose("ring", "Choragi");
  await you.fill("#code", "1 2 3");
  await you.check("could not be told");
  await you.page.locator("#language").selectOption({ label: "C" });
  await you.check(/Compile error[^]*solution\.c:1/);
  await you.state("compile-error");
});

feature("the keyboard alone finds a counterexample, in Korean", {}, async (you) => {
  const { keyboard } = you.page;
  const tabTo = async (id) => {
    for (let presses = 0; (await you.page.evaluate(() => document.activeElement.id)) !== id; presses++) {
      assert.ok(presses < 30, `Tab never reaches ${id}`);
      await keyboard.press("Tab");
    }
  };
  await you.open("?lang=ko");
  await tabTo("query");
  await keyboard.insertText("없는 문제 이름");
  await you.sees("#matches", "맞는 문제가 없습니다");
  await you.state("no-match");
  await keyboard.press("Control+a");
  await keyboard.insertText("완주 선수");
  await you.sees("#matches", "문제 1개");
  await keyboard.press("ArrowDown");
  await keyboard.press("Enter");
  await you.sees("#card h3", "완주하지 못한 선수");
  await tabTo("code");
  await keyboard.insertText(example("runners.py"));
  await keyboard.press("Control+Enter");
  await you.sees("#announcement", "틀렸습니다");
  await tabTo("hint");
  await you.state("korean");
});

feature("progress shows, and the stop button ends every program", {}, async (you, server) => {
  await you.choose("ring", "Choragi");
  await you.fill("#code", program("ring.py"));
  await you.page.locator("#seconds").selectOption("60");
  await you.press("Find a counterexample");
  await you.sees("#doing", /random input/);
  await you.state("progress");
  assert.notDeepEqual(server.descendants(), []);
  await you.press("Stop");
  await you.sees("#result", "Stopped, with no verdict");
  await until(() => server.descendants().length === 0, "the programs to end");
  await you.state("stopped");
});

feature("the hint shows its line, and then its change", BEST_RUN, async (you) => {
  await you.choose("best run", "Best Run");
  await you.fill("#code", example("slip.py"));
  await you.check("Wrong answer");
  await you.check("Look at line 4", "#hint");
  assert.match(await you.page.locator("#program .noted").innerText(), /range\(1, n - 1\)/);
  const change = you.page.locator("#result").getByText(/range\(1, n( - 0)?\)/).first();
  assert.ok(await change.isHidden());
  await you.page.locator("#result summary", { hasText: "change" }).click();
  await change.waitFor();
  await you.state("hint");
});

// The slow program waits on its own CPU clock, so that its times show their law on a busy machine too.
const inC = (statements) => `#include <stdio.h>\n#include <time.h>\nint main() { long long n; scanf("%lld", &n); ${statements} }`;
const SQUARE = {
  "served/square/problem.toml": 'format = 1\ntitle = "Square"\ntime-limit = 1\n',
  "served/square/input.shape": "n in 1..50000\n",
  "served/square/reference.c": inC('printf("%lld", n * n);'),
};

feature("a time-out has its chart", SQUARE, async (you) => {
  await you.choose("square", "Square");
  await you.fill("#code", inC('while (clock() < n * n / 1000) {} printf("%lld", n * n);'));
  await you.check("Time limit exceeded");
  await you.sees("#result .growth", "the limit, 1 s");
  await you.state("growth");
});

feature("a graph is drawn, and a named mistake is replayed", {}, async (you) => {
  await you.choose("programmers/43162", "43162");
  await you.fill("#code", "def solution(n, computers):\n    return max(1, n - (sum(map(sum, computers)) - n) // 2)");
  await you.check("Wrong answer");
  await you.sees("#result figure:has(svg)", /a graph of \d+ vertices/);
  await you.state("graph");
  await you.choose("maze", "81304");
  await you.fill("#code", program("maze.py").replace("sprung ^ bit", "sprung | bit"));
  await you.check("Likely mistake");
  await you.press("Where they part");
  await you.sees("#result .captions .now", "They part here");
  await you.state("replay");
});

feature("a pasted statement is read, corrected, checked and saved", {}, async (you, server) => {
  const unread = "The list was found in an old box, and is guaranteed to be lucky.";
  await you.pick("Paste a statement");
  await you.state("statement-empty");
  await you.fill("#statement", "Dear diary");
  await you.sees("#card", "not a statement");
  await you.fill("#statement", STATEMENT.replace("\n\nOutput", `\n${unread}\n\nOutput`));
  await you.sees("#problem .editor mark", "guaranteed to be lucky");
  await you.sees("#problem .editor .noted", "# unread:");
  await you.state("statement");
  await you.fill("#code", WRONG);
  await you.press("Add a right solution");
  await you.fill("#references textarea", RIGHT);
  await you.check(/if it keeps these[^]*lucky/);
  await you.state("conditional");

  const examples = () => you.page.locator(".examples").innerText();
  const before = await examples();
  await you.press("Other inputs");
  await until(async () => (await examples()) !== before, "other inputs");
  await you.fill("#description", "n in 1..9\na[m] in -9..9");
  await you.sees("#problem .editor .faulty", "a[m]");
  await you.sees("#card .error mark", "m");
  await you.state("description-error");
  await you.fill("#description", "n in 1..3\na[n] in -9..9");
  await you.sees("#card .error", "sample 1");
  await you.fill("#description", "n in 8..8\na[n] in -9..9");
  await you.sees(".examples pre", /^8\s/);
  await you.press("Undo my edits");
  await you.sees("#problem .editor .noted", "# unread:");
  await you.press("Bring back my edits");
  await you.open();
  await you.check(/Wrong answer/);

  for (const [name, answer] of [["../out", "cannot be the name"], ["내 문제", "Saved as the folder"], ["내 문제", "has that name already"]]) {
    await you.fill("#folder-name", name);
    await you.press("Save as a folder");
    await you.sees("#saved", answer);
  }
  assert.equal(server.read("served/내 문제/input.shape"), "n in 8..8\na[n] in -9..9");
  await you.press("Remove");
  await you.pick("Search");
  await you.choose("내 문제", "Best Run");
  await you.sees("#card", "Its own right solution");
  await you.check("Wrong answer");
});

const CONFIGURED = {
  "config.toml": 'format = 1\ntestcase-ac = "$HOME/clone"\nlibrary = ["$HOME/library"]\n',
  "library/kim/Best Run.py": RIGHT,
  "clone/testcase/boj/1000/metadata.yaml": "title: 두 수 더하기\n",
  "clone/testcase/boj/1000/correct.py": "print(sum(map(int, input().split())))",
  "clone/testcase/boj/1000/sample_1.in": "1 2\n",
  "clone/testcase/boj/1000/sample_1.out": "3\n",
};

feature("the clone is searched, and the library gives a reference", CONFIGURED, async (you) => {
  await you.choose("1000", "두 수 더하기");
  await you.fill("#code", "print(4)");
  await you.check("Wrong answer on sample 1");
  await you.pick("Paste a statement");
  await you.fill("#statement", STATEMENT);
  await you.fill("#code", WRONG);
  await you.sees("#card", "Solutions from your library");
  await you.check("Wrong answer");
  await you.fill("#code", `# a copy\n${RIGHT}`);
  await you.check(/not compared[^]*Right solutions/);
  await you.state("uncompared");
});

feature("a program is run on one's own input", {}, async (you) => {
  await you.choose("42576", "42576");
  await you.fill("#code", example("runners.py"));
  await you.page.locator("#own summary").click();
  await you.press("Start from a sample");
  await you.check("Right on this input", "#run");
  await you.fill("#input", '["bo", "al", "bo"], ["al", "bo"]');
  await you.check(/Wrong answer[^]*"bo"/, "#run");
  await you.state("run");
  await you.fill("#input", '["BO"], []');
  await you.check("input:1", "#run");
  await you.state("run-invalid");
});

const PROB = "served/.cph/.mine.py_0123.prob";
const EDITED = {
  ...BEST_RUN,
  "served/pg_42576.py": example("runners.py"),
  "served/mine.py": WRONG,
  "served/mine_1.in": "not an input",
  [PROB]: JSON.stringify({ name: "A", url: "", tests: [{ id: 1, input: "1\n5", output: "a slip" }] }),
};

feature("a file is checked at each save, and its editors get the counterexample", EDITED, async (you, server) => {
  await you.pick("File or folder");
  await you.page.locator("#path").selectOption("pg_42576.py");
  await you.sees("#card h3", "42576");
  await you.page.locator("#path").selectOption("mine.py");
  await you.choose("best run", "Best Run");
  await you.check(/Wrong answer on [^C][^]*CP Editor's test 1 was left out/);
  await you.press("Add to CPH");
  await you.sees("#added", "CPH's test 2");
  await you.press("Add to CP Editor");
  await you.sees("#added", "CP Editor's test 2");
  await you.state("file");
  const { input, output } = JSON.parse(server.read(PROB)).tests[1];
  assert.deepEqual([server.read("served/mine_2.in"), server.read("served/mine_2.ans")], [input, output]);

  server.write("served/mine.py", RIGHT);
  await you.sees("#result:not([aria-busy=true])", "No counterexample found");
  assert.equal(await you.value("#file-text"), RIGHT);
  await server.post("clear", null);
  server.write("served/mine.py", WRONG);
  await you.sees("#result:not([aria-busy=true])", "Wrong answer on CPH's test 2");
});

const CLASS = {
  ...BEST_RUN,
  "served/class/kim.py": WRONG,
  "served/class/lee.py": RIGHT,
  "served/class/late/park.py": WRONG.replaceAll("value", "number"),
  "served/class/choi.py": "def solution(:",
};

feature("a folder gives the class's table, to sort and filter", CLASS, async (you) => {
  const names = async () => (await you.page.locator("#result tbody tr:visible a").allInnerTexts()).map((it) => it.match(/\w+(?=\.py)/)[0]);
  await you.choose("best run", "Best Run");
  await you.pick("File or folder");
  await you.page.locator("#path").selectOption("class/");
  await you.check("class/lee.py");
  await you.state("class");
  const sorter = you.page.locator("#result th button").first();
  await sorter.click();
  assert.deepEqual(await names(), ["choi", "kim", "park", "lee"]);
  await sorter.click();
  assert.deepEqual(await names(), ["lee", "park", "kim", "choi"]);
  await you.fill("#result input[type=search]", "kim");
  assert.deepEqual(await names(), ["kim"]);
});

const MARKUP = "</textarea></pre><img src=x onerror=alert(1)><script>alert(2)</script>";
const MARKED_NAME = "<img src=y onerror=alert(3)>.py";

feature("code, output, statements and names stay text", { [`served/${MARKED_NAME}`]: `print("${MARKUP}")` }, async (you) => {
  await you.pick("Paste a statement");
  await you.fill("#statement", STATEMENT.replace("Best Run", "&lt;img src=z&gt;"));
  await you.sees("#card h3", "");
  await you.fill("#description", `n in 1..9 ${MARKUP}`);
  await you.sees("#card .error", "</textarea>");
  await you.press("Undo my edits");
  await you.fill("#code", `print("${MARKUP}")`);
  await you.check(MARKUP);
  await you.pick("File or folder");
  await you.page.locator("#path").selectOption(MARKED_NAME);
  await you.check(MARKUP);
  await you.open();
  assert.deepEqual([await you.count("img"), await you.count("body script")], [0, 0]);
  await you.state("markup");
});

feature("too much text is refused, and a store from a newer release is left alone", { "data/work/form.json": '{"format":2}' }, async (you, server) => {
  await you.sees("#trouble", "from a newer banrye");
  await you.choose("ring", "Choragi");
  await you.state("store-unreadable");
  assert.equal(server.read("data/work/form.json"), '{"format":2}');
  await you.page.locator("#input").evaluate((area) => {
    area.value = "1 ".repeat(3 << 20);
    area.dispatchEvent(new Event("input"));
  });
  await you.check("at most 4 MB");
});

test("the page's policy stops a script and a load that get into it", async (t) => {
  const you = await Visitor.arrive(t, browser, await Server.start(t), SCREENS[0]);
  const stopped = await you.page.evaluate(() => new Promise((resolve) => {
    const directives = new Set();
    document.addEventListener("securitypolicyviolation", (event) => directives.add(event.effectiveDirective).size === 2 && resolve([...directives].sort()));
    document.body.insertAdjacentHTML("beforeend", '<img src="data:," onerror="window.hasRun = true">');
  }));
  assert.deepEqual([stopped, await you.page.evaluate(() => window.hasRun)], [["img-src", "script-src-attr"], undefined]);
});
