// Runs the text in the variant's file, and ends it when its time is up. See src/variant.rs.
"use strict";

/** @param {string} epilogue What calls the source's function, if it has one. */
exports.run = (epilogue) => {
  /** @type {string} */
  const file = Reflect.get(globalThis, "banryeVariant") ?? require("fs").readFileSync("banrye-variant", "utf8");
  const text = file.slice(file.indexOf("\n") + 1).replace(/^#!/, "//");
  let marked = Date.now();
  const end = marked + parseInt(file, 10);
  let ticks = 0;
  let line = 0;
  /** @type {Map<number, number>} */
  const times = new Map();

  const tick = () => {
    if ((++ticks & 1023) === 0 && Date.now() > end) process.exit(1);
  };
  /** @param {number} next */
  const at = (next) => {
    const now = Date.now();
    if (now > marked) times.set(line, (times.get(line) ?? 0) + now - marked);
    marked = now;
    line = next;
    if (now > end) {
      times.forEach((time, each) => process.stderr.write(`\nbanrye-time ${each} ${time}\n`));
      process.exit(1);
    }
  };
  const own = {};
  const names = { exports: own, require, module, __filename, __dirname, banrye_at: at, banrye_tick: tick };
  new Function(...Object.keys(names), text + epilogue).apply(own, Object.values(names));
};
