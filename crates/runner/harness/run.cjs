// One run of a program in the warm host: its streams, its timers and its ending.
"use strict";

const DECLINED = -1;
const MOST_OUTPUT = 1 << 20;
/** A write costs a real process a call to the system, and costs nearly nothing here. */
const MOST_WRITES = 10_000;

/** Unwinds a program whose run is over. It may be caught, but nothing counts after it. */
const OVER = Symbol("the run is over");

class Run {
  /** @type {Buffer[]} */
  #written = [];
  #writes = 0;
  #length = 0;
  #position = 0;
  /** @type {number | undefined} */
  #status;
  /** @type {(() => void)[]} */
  #cancels = [];
  /** @type {unknown} What `process.exitCode` holds. */
  exitCode;

  /** @param {Buffer} input */
  constructor(input) {
    this.input = input;
  }

  /** Takes the next bytes of standard input. */
  read(most = Infinity) {
    const bytes = this.input.subarray(this.#position, this.#position + most);
    this.#position += bytes.length;
    return bytes;
  }

  /**
   * Writes to standard output or standard error, and gives the number of bytes.
   * @param {unknown} descriptor
   * @param {unknown} data
   */
  write(descriptor, data) {
    if (this.#status !== undefined) throw OVER;
    if (descriptor !== 1 && descriptor !== 2) return this.decline();
    if (typeof data !== "string" && !Buffer.isBuffer(data)) return this.decline();
    const bytes = Buffer.from(data);
    this.#length += bytes.length;
    if (++this.#writes > MOST_WRITES || this.#length > MOST_OUTPUT) return this.decline();
    if (descriptor === 1) this.#written.push(bytes);
    return bytes.length;
  }

  /**
   * Notes how to cancel work that would outlive the run.
   * @param {() => void} cancel
   */
  atEnd(cancel) {
    if (this.#status === undefined) this.#cancels.push(cancel);
    else cancel();
  }

  /**
   * Leaves this input to a fresh process.
   * @returns {never}
   */
  decline() {
    this.#end(DECLINED);
    throw OVER;
  }

  /**
   * @param {unknown} code
   * @returns {never}
   */
  exit(code) {
    this.#end(statusOf(code));
    throw OVER;
  }

  /** @param {any} error What the program has thrown and not caught. */
  crash(error) {
    // The host's own frames and heap count against the program, so it might have had room.
    this.#end(error?.name === "RangeError" ? DECLINED : 1);
  }

  /** @param {number} status */
  #end(status) {
    this.#status ??= status;
    for (const cancel of this.#cancels.splice(0)) cancel();
  }

  /** Ends the run if nothing has, and tells how it ended. */
  status() {
    this.#end(statusOf(this.exitCode));
    return this.#status ?? DECLINED;
  }

  output() {
    return Buffer.concat(this.#written);
  }
}

/**
 * Systems and versions of Node differ in what they make of any other code.
 * @param {unknown} code
 */
function statusOf(code = 0) {
  return typeof code === "number" && code === (code & 0xff) ? code : DECLINED;
}

module.exports = { Run };
