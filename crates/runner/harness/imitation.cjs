// The part of Node that solutions use, made anew for each warm run. A program that reaches for any
// other part is left to a fresh process.
"use strict";

const fs = require("fs");
const path = require("path");
const readline = require("readline");
const { format } = require("util");

/** @typedef {import("./run.cjs").Run} Run */

const environment = { ...process.env };

/**
 * An object that has only these members, and declines the run at the mention of another.
 * @template {object} T
 * @param {Run} run
 * @param {T} members
 * @returns {T}
 */
function only(run, members) {
  const decline = () => run.decline();
  /** @param {string | symbol} key */
  const has = (key) => Object.prototype.hasOwnProperty.call(members, key) || decline();
  return new Proxy(members, {
    has: (_, key) => has(key),
    get: (_, key) => has(key) && Reflect.get(members, key),
    set: (_, key, value) => has(key) && Reflect.set(members, key, value),
    getOwnPropertyDescriptor: decline,
    getPrototypeOf: decline,
    ownKeys: decline,
  });
}

/**
 * Some functions of a real module.
 * @param {any} module
 * @param {string[]} names
 */
function some(module, names) {
  return Object.fromEntries(names.map((name) => [name, (/** @type {unknown[]} */ ...values) => module[name](...values)]));
}

/**
 * Copies the next bytes of standard input as `fs.readSync` does.
 * @param {Run} run
 * @param {Buffer} buffer
 * @param {unknown} position
 */
function readInto(run, buffer, offset = 0, length = buffer.length - offset, position = null) {
  const fits = Number.isInteger(offset) && Number.isInteger(length) && offset >= 0 && length >= 0;
  if (!fits || !(offset + length <= buffer.length) || buffer.BYTES_PER_ELEMENT !== 1 || position !== null) run.decline();
  return run.read(length).copy(buffer, offset);
}

/**
 * Node's own stream over a file, since that is what standard input is in a fresh process.
 * @param {Run} run
 */
function newStdin(run) {
  /** @type {(fd: number, buffer: Buffer, offset: number, length: number, position: unknown, done: Function) => void} */
  const read = (_fd, buffer, offset, length, _position, done) => {
    setImmediate(() => done(null, readInto(run, buffer, offset, length), buffer));
  };
  /** @type {(fd: number, done: Function) => void} */
  const close = (_fd, done) => done();
  const stream = fs.createReadStream("", { fd: 0, autoClose: false, fs: { read, close } });
  run.atEnd(() => stream.removeAllListeners().destroy());
  return stream;
}

/**
 * @param {Run} run
 * @param {1 | 2} descriptor
 */
function newOutput(run, descriptor) {
  /** @type {(data: unknown, ...rest: unknown[]) => boolean} */
  const write = (data, ...rest) => (rest.length > 0 ? run.decline() : run.write(descriptor, data) >= 0);
  return only(run, { write, fd: descriptor, isTTY: undefined });
}

/**
 * @param {Run} run
 * @param {typeof globalThis} global
 * @param {string} main
 */
function newProcess(run, global, main) {
  /** @type {fs.ReadStream | undefined} */
  let stdin;
  /** @type {object | undefined} */
  let env;
  return only(run, {
    get stdin() {
      return (stdin ??= newStdin(run));
    },
    get env() {
      return (env ??= global.Object.assign(new global.Object(), environment));
    },
    get exitCode() {
      return run.exitCode;
    },
    set exitCode(code) {
      run.exitCode = code;
    },
    stdout: newOutput(run, 1),
    stderr: newOutput(run, 2),
    argv: global.Array.of(process.execPath, main),
    platform: process.platform,
    exit: (/** @type {unknown[]} */ ...code) => run.exit(code.length > 0 ? code[0] : run.exitCode),
    ...some(process, ["cwd", "nextTick"]),
  });
}

/**
 * @param {Run} run
 * @param {ReturnType<typeof newProcess>} process
 */
function newConsole(run, { stdout, stderr }) {
  /** @type {(stream: typeof stdout) => (...values: unknown[]) => void} */
  const printer = (stream) => (...values) => void stream.write(`${format(...values)}\n`);
  const [log, error] = [stdout, stderr].map(printer);
  return only(run, { log, info: log, debug: log, error, warn: error });
}

/** @param {Run} run */
function newFs(run) {
  /** @type {(file: any, options?: any) => string | Buffer} */
  const readFileSync = (file, options) => {
    const { encoding, ...others } = typeof options === "string" ? { encoding: options } : (options ?? {});
    if (Object.keys(others).length > 0 || (encoding && !Buffer.isEncoding(encoding))) run.decline();
    if (file !== 0 && file !== "/dev/stdin") run.decline();
    // Linux opens the device's file anew, at its start.
    const bytes = file !== 0 && process.platform === "linux" ? run.input : run.read();
    return encoding ? bytes.toString(encoding) : Buffer.from(bytes);
  };
  /** @type {(fd: unknown, buffer: Buffer, offset?: number, length?: number, position?: any) => number} */
  const readSync = (fd, ...place) => (fd === 0 ? readInto(run, ...place) : run.decline());
  /** @type {(fd: unknown, data: unknown, ...rest: unknown[]) => number} */
  const writeSync = (fd, data, ...rest) => (rest.length > 0 ? run.decline() : run.write(fd, data));
  /** @type {(...values: Parameters<typeof writeSync>) => void} */
  const writeFileSync = (...values) => void writeSync(...values);
  return only(run, { readFileSync, readSync, writeSync, writeFileSync, ...some(fs, ["existsSync"]) });
}

/** @param {Run} run */
function newTimers(run) {
  /** @type {(set: Function, clear: Function) => Function} */
  const cancelled = (set, clear) => (/** @type {unknown[]} */ ...values) => {
    const timer = set(...values);
    run.atEnd(() => clear(timer));
    return timer;
  };
  return {
    setTimeout: cancelled(setTimeout, clearTimeout),
    setInterval: cancelled(setInterval, clearInterval),
    setImmediate: cancelled(setImmediate, clearImmediate),
    ...some(globalThis, ["clearTimeout", "clearInterval", "clearImmediate", "queueMicrotask"]),
  };
}

/**
 * Gives a new context the globals of these names. Returns what makes `module` and `require` for a file.
 * @param {Run} run
 * @param {typeof globalThis} global
 * @param {string[]} names
 * @param {string} main The program's own file.
 */
function imitate(run, global, names, main) {
  const process = newProcess(run, global, main);
  const globals = {
    global,
    process,
    console: newConsole(run, process),
    Buffer: only(run, some(Buffer, ["alloc", "allocUnsafe", "byteLength", "concat", "from", "isBuffer"])),
    ...newTimers(run),
  };
  const decline = () => run.decline();
  for (const name of names) {
    const value = Reflect.get(globals, name);
    const property = value ? { value, writable: true } : { get: decline, set: decline };
    Object.defineProperty(global, name, { ...property, configurable: true });
  }

  const modules = new Map(
    Object.entries({
      process,
      fs: newFs(run),
      path: only(run, some(path, ["join", "resolve"])),
      readline: only(run, some(readline, ["createInterface"])),
    }),
  );
  return (/** @type {string} */ file) => {
    const module = only(run, { exports: new global.Object() });
    const load = (/** @type {unknown} */ name) => modules.get(String(name).replace(/^node:/, "")) ?? decline();
    return { module, require: only(run, Object.assign(load, { main: file === main ? module : undefined })) };
  };
}

module.exports = { imitate };
