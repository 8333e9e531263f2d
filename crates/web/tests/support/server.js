// A real server on a folder of its own. It needs `cargo build`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";

export const binary = process.env.BANRYE ?? path.resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug", "banrye");
export const example = (name) => fs.readFileSync(`examples/guide/${name}`, "utf8");
export const program = (name) => fs.readFileSync(`crates/cli/tests/programs/${name}`, "utf8");

/** Waits until `holds` does. */
export async function until(holds, what) {
  for (const end = Date.now() + 60_000; !(await holds()); ) {
    if (Date.now() > end) throw new Error(`waited in vain for ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

export class Server {
  /** `files` are named from a new home, of which `served` is served. All is removed after the test. */
  static async start(t, files = {}, flags = ["--no-open"]) {
    const server = new Server();
    server.home = fs.mkdtempSync(path.join(os.tmpdir(), "banrye-serve-"));
    t.after(async () => {
      await server.stop();
      fs.rmSync(server.home, { recursive: true });
    });
    fs.mkdirSync(server.path("served"));
    for (const [name, text] of Object.entries(files)) server.write(name, text.replaceAll("$HOME", server.home));
    await server.launch(flags);
    return server;
  }

  path = (name) => path.join(this.home, name);
  read = (name) => fs.readFileSync(this.path(name), "utf8");

  write(name, text) {
    fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), text, { mode: name.startsWith("bin/") ? 0o755 : 0o644 });
  }

  async launch(flags = ["--no-open"]) {
    const env = {
      ...process.env,
      PATH: this.path("bin") + path.delimiter + process.env.PATH,
      BANRYE_CACHE: this.path("cache"),
      BANRYE_CONFIG: this.path("config.toml"),
      BANRYE_DATA: this.path("data"),
    };
    this.process = spawn(binary, ["serve", this.path("served"), "--lang", "en", ...flags], { env, stdio: ["ignore", "pipe", "ignore"] });
    this.exit = once(this.process, "exit");
    [this.address] = await once(readline.createInterface(this.process.stdout), "line");
  }

  /** As Ctrl-C does. Gives the exit status. */
  async stop() {
    this.process.kill("SIGINT");
    return (await this.exit)[0];
  }

  /** The ids of the processes that it has started, at any depth. */
  descendants(pid = this.process.pid) {
    const read = (reader) => { try { return reader(); } catch { return []; } };
    const childrenOf = (task) => read(() => fs.readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").match(/\d+/g) ?? []);
    const children = read(() => fs.readdirSync(`/proc/${pid}/task`)).flatMap(childrenOf);
    return children.flatMap((child) => [child, ...this.descendants(child)]);
  }

  post(route, value, options = {}) {
    const headers = { "content-type": "application/json" };
    return fetch(`${this.address}api/${route}`, { method: "POST", headers, body: JSON.stringify(value), ...options });
  }

  /** The last event of a check. */
  async check(work, task = "check") {
    const text = await (await this.post("check", { task, work: { seconds: 1, ...work }, seed: 1 })).text();
    return JSON.parse(text.trim().split("\n").at(-1).slice("data:".length)).ending;
  }
}
