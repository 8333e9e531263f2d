// A warm host for JavaScript: compiles a program once, and runs it in a new context for each input.
// Usage: host.cjs [PRELOADED] MAIN
//
// A run ends as a process does, when the event loop has nothing left. So the host waits for its
// requests outside that loop. The protocol is in src/supervisor/host.rs.
"use strict";

const fs = require("fs");
const path = require("path");
const vm = require("vm");
const { Run } = require("./run.cjs");
const { imitate } = require("./imitation.cjs");

const files = process.argv.slice(2);
const texts = files.map((file) => fs.readFileSync(file, "utf8").replace(/^#!/, "//"));
const scripts = texts.map((text, index) => {
  const wrapped = `(function (exports, require, module, __filename, __dirname) {${text}\n})`;
  return new vm.Script(wrapped, { filename: files[index] });
});

/** Without this constant, which came with Node 20.18, each use of a global is slow. */
const newContext = () => vm.createContext(vm.constants?.DONT_CONTEXTIFY);

/** The globals that Node adds to the language's. It takes time to set one, so only those in use. */
const nodeGlobals = (() => {
  const standard = new Set(vm.runInContext("Object.getOwnPropertyNames(globalThis)", newContext()));
  standard.delete("console");
  const isInUse = (/** @type {string} */ name) => texts.some((text) => text.includes(name));
  return Object.getOwnPropertyNames(globalThis).filter((name) => !standard.has(name) && isInUse(name));
})();
const hasVariants = texts.some((text) => text.includes("banryeVariant"));
const ownGlobal = new vm.Script("globalThis");

/** @param {number} length */
function receive(length) {
  const bytes = Buffer.alloc(length);
  for (let got = 0; got < length; ) got += fs.readSync(0, bytes, got, length - got, null) || process.exit();
  return bytes;
}

/** @param {Run} run */
function reply(run) {
  const output = run.output();
  const numbers = Buffer.alloc(12);
  numbers.writeInt32BE(run.status(), 0);
  numbers.writeUInt32BE(process.resourceUsage().maxRSS, 4);
  numbers.writeUInt32BE(output.length, 8);
  fs.writeFileSync(1, Buffer.concat([numbers, output]));
}

/** @param {Run} run */
function start(run) {
  const context = newContext();
  const global = ownGlobal.runInContext(context);
  if (hasVariants) global.banryeVariant = fs.readFileSync("banrye-variant", "utf8");
  const newModule = imitate(run, global, nodeGlobals, files[files.length - 1]);
  scripts.forEach((script, index) => {
    const file = files[index];
    const { module, require } = newModule(file);
    script.runInContext(context).call(module.exports, module.exports, require, module, file, path.dirname(file));
  });
}

/** @type {Run | undefined} */
let current;
process.on("uncaughtException", (error) => current?.crash(error));
process.on("beforeExit", () => {
  if (current) reply(current);
  current = new Run(receive(receive(4).readUInt32BE()));
  setImmediate(start, current);
});
