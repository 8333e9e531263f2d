// Finds packages as `import` would from a source's own folder, and writes their URLs to a file.
// Usage: resolve.mjs FILE FOLDER_URL NAME...
import { writeFileSync } from "node:fs";

const [file, folder, ...names] = process.argv.slice(2);
/** @type {Record<string, string>} */
const found = {};
for (const name of names) {
  try {
    // Before Node 20 this gives a promise.
    found[name] = await import.meta.resolve(name, folder);
  } catch {
    // The program will fail in the same way, with Node's own words.
  }
}
writeFileSync(file, JSON.stringify(found));
