// What keeps everybody but its owner out of the server, and the server within its bounds.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import { test } from "node:test";
import { Server, binary, example, program, until } from "./support/server.js";

/** A request to the server's own port, with a path and headers that `fetch` would tidy. */
async function raw(server, path, headers = {}, method = "GET") {
  const request = http.request({ host: "127.0.0.1", port: new URL(server.address).port, path, method, headers, agent: false });
  const [response] = await once(request.end(method === "POST" ? "null" : undefined), "response");
  return response.resume();
}

const SLEEPER = { problem: "ring", code: { text: 'import os\nos.execvp("sleep", ["sleep", "600"])' } };

test("it listens on 127.0.0.1 alone, and refuses a port that is taken", async (t) => {
  const server = await Server.start(t);
  assert.match(server.address, /^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
  const { port } = new URL(server.address);
  const sockets = ["tcp", "tcp6"].filter((it) => fs.existsSync(`/proc/net/${it}`)).map((it) => fs.readFileSync(`/proc/net/${it}`, "utf8")).join("");
  const listening = new RegExp(`(\\w+):${Number(port).toString(16).toUpperCase().padStart(4, "0")} \\S+ 0A`, "g");
  assert.deepEqual([...sockets.matchAll(listening)].map((it) => it[1]), ["0100007F"]);
  for (const [words, message] of [[["--port", port], /another program has it/], [[server.path("none")], /does not exist/]]) {
    const run = spawnSync(binary, ["serve", "--no-open", "--lang", "en", ...words], { encoding: "utf8" });
    assert.deepEqual([run.status, run.stdout], [2, ""]);
    assert.match(run.stderr, message);
  }
});

test("every request needs the key, its own Host and its own Origin", async (t) => {
  const server = await Server.start(t);
  const { pathname: key, host, port } = new URL(server.address);
  const status = async (...request) => (await raw(server, ...request)).statusCode;
  const json = { "content-type": "application/json" };
  for (const [route, method] of [["", "GET"], ["assets/main.js", "GET"], ["api/files", "POST"]]) {
    assert.equal(await status(key + route, { ...json, origin: `http://${host}` }, method), 200);
    for (const prefix of ["/", "//", `${key.slice(0, -2)}/`, `/${"0".repeat(32)}/`, `/x${key}`]) {
      assert.equal(await status(prefix + route, json, method), 403, prefix + route);
    }
    const strangers = [
      { host: `site.test:${port}` },
      { host: `127.0.0.1.site.test:${port}` },
      { host: "127.0.0.1" },
      { origin: "http://site.test" },
      { origin: `http://127.0.0.1:${Number(port) + 1}` },
      { origin: "null" },
    ];
    for (const headers of strangers) {
      assert.equal(await status(key + route, { ...json, ...headers }, method), 403, JSON.stringify(headers));
    }
  }
  assert.equal(await status(`${key}api/clear`, { "content-type": "text/plain" }, "POST"), 400);
  for (const path of [key, "/", `${key}nothing`]) {
    assert.match((await raw(server, path)).headers["content-security-policy"], /^default-src 'none'; script-src 'self';/);
  }
  await server.stop();
  await server.launch();
  assert.equal(await status(key), 403);
});

test("the browser is started with an address that works once, and holds no key", async (t) => {
  const server = await Server.start(t, { "bin/xdg-open": '#!/bin/sh\necho "$1" >$HOME/ticket.new; mv $HOME/ticket.new $HOME/ticket' }, []);
  await until(() => fs.existsSync(server.path("ticket")), "the browser");
  const [ticket, key] = [server.read("ticket").trim(), server.address].map((it) => new URL(it).pathname);
  assert.ok(!key.startsWith(ticket));
  assert.equal((await raw(server, ticket)).headers.location, key);
  assert.equal((await raw(server, ticket)).statusCode, 403);
});

test("no path leads out of the served folder", async (t) => {
  const server = await Server.start(t, {
    "outside/a.py": "print('XYZZY')",
    "outside/problem.toml": 'format = 1\ntitle = "XYZZY"',
    "outside/metadata.yaml": "title: XYZZY",
    "outside/1.in": "XYZZY",
    "outside/cph/.mine.py_0.prob": '{"tests":[]}',
    "served/mine.py": "print(1)",
    "served/leaky/problem.toml": "format = 1",
    "config.toml": 'format = 1\ntestcase-ac = "$HOME/clone"',
    "clone/testcase/boj/.keep": "",
  });
  const links = { door: "outside", "link.py": "outside/a.py", ".cph": "outside/cph", "leaky/samples": "outside" };
  for (const [name, target] of Object.entries(links)) fs.symlinkSync(server.path(target), server.path(`served/${name}`));
  const answer = async (route, value) => (await server.post(route, value)).text();

  for (const path of ["../outside/a.py", server.path("outside/a.py"), "door/a.py", "link.py", "door/", "../outside/"]) {
    assert.equal((await server.post("open", path)).status, 404, path);
    assert.equal((await server.post("stamp", path)).status, 404, path);
    assert.match((await server.check({ problem: "ring", codeTab: "file", path })).html, /is not among the sources/);
  }
  for (const problem of ["./../outside", "./door", "./leaky", server.path("outside"), `./${server.path("outside")}`, "../../outside"]) {
    const preview = await answer("preview", { work: { problem }, seed: 0 });
    assert.ok(preview.includes("message error") && !preview.includes("XYZZY"), preview);
  }
  assert.deepEqual(JSON.parse(await answer("files", null)).sources, ["mine.py"]);
  assert.doesNotMatch(await answer("search", "XYZZY"), /<button/);
  assert.equal((await server.post("add-test", { path: "mine.py", editor: "cph", input: "1", output: "1" })).status, 404);
  for (const name of ["../made", "door/made", server.path("made")]) {
    assert.match(await answer("save-folder", { work: { statement: example("statement.txt") }, name }), /cannot be the name/);
  }
  assert.equal((await raw(server, `${new URL(server.address).pathname}assets/..%2F..%2Foutside%2Fa.py`)).statusCode, 404);
});

test("a request over the limit is refused, and one under it is not", async (t) => {
  const server = await Server.start(t);
  const work = (bytes) => ({ input: "1".repeat(bytes - '{"input":""}'.length) });
  assert.equal((await server.post("keep", work(4 << 20))).status, 200);
  const refused = await server.post("keep", work((4 << 20) + 1));
  assert.equal(refused.status, 413);
  assert.match(await refused.text(), /at most 4 MB/);
});

test("the queue is bounded, and a check that nobody listens to gives up its place", async (t) => {
  const server = await Server.start(t);
  const leave = new AbortController();
  const start = () => server.post("check", { task: "check", work: SLEEPER }, { signal: leave.signal });
  const firstWords = [];
  for (let count = 0; count < 12; count++) {
    const { value } = await (await start()).body.getReader().read();
    firstWords.push(Buffer.from(value).includes("waiting for other checks"));
  }
  assert.deepEqual(firstWords, [...Array(4).fill(false), ...Array(8).fill(true)]);
  const refused = await start();
  assert.equal(refused.status, 429);
  assert.match(await refused.text(), /12 checks are running or waiting/);
  leave.abort();
  await until(() => server.descendants().length === 0, "the programs to end");
  assert.deepEqual((await server.check({ problem: "ring", code: { text: "print(0)" } })).verdicts, ["wrong-answer"]);
});

test("four checks at once give the verdicts that they give alone", async (t) => {
  const server = await Server.start(t);
  const works = [
    { problem: "ring", code: { text: program("ring.c") } },
    { problem: "programmers/42576", code: { text: example("runners.py") } },
    { problem: "maze", code: { text: program("maze.js") } },
    { problem: "castle", code: { text: "print([][0])" } },
  ];
  const endings = await Promise.all(works.map((work) => server.check(work)));
  assert.deepEqual(endings.flatMap((it) => it.verdicts), ["pass", "wrong-answer", "pass", "runtime-error"]);
});

test("Ctrl-C ends every program", async (t) => {
  const server = await Server.start(t);
  server.check(SLEEPER).catch(() => {});
  const isSleeper = (pid) => spawnSync("cat", [`/proc/${pid}/comm`], { encoding: "utf8" }).stdout === "sleep\n";
  await until(() => server.descendants().some(isSleeper), "the program to start");
  const started = server.descendants();
  assert.equal(await server.stop(), 130);
  assert.deepEqual(started.filter((pid) => fs.existsSync(`/proc/${pid}`)), []);
});
