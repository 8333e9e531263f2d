// Calls a learner's function on the JSON object on standard input, and prints its result as JSON.
// Node loads this before the source, whose last line hands the function over.
"use strict";

const fs = require("fs");

/** @type {unknown[]} */
const values = Object.values(JSON.parse(fs.readFileSync(0, "utf8")));
process.stdout.write = process.stderr.write.bind(process.stderr);

/**
 * @param {unknown} value
 * @returns {string}
 */
function show(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return `[${Array.from(/** @type {unknown[]} */ (value), show).join(", ")}]`;
  }
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

/** @param {(...values: unknown[]) => unknown} solution */
function banryeCall(solution) {
  fs.writeFileSync(1, `${show(solution(...values))}\n`);
}

Object.assign(globalThis, { banryeCall });
