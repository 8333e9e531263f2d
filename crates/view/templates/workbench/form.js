// What the form holds. It is the server's `Work`, and goes to the store at each change.
import { byId, oneAtATime, show } from "./dom.js";
import { call, shownIn } from "./server.js";

/** @typedef {{text: string, language: string}} Pasted */
/**
 * @typedef {object} Work
 * @property {string} problemTab
 * @property {string} problem
 * @property {string} statement
 * @property {{statement: string, description: string} | null} edit
 * @property {Pasted[]} references
 * @property {string} codeTab
 * @property {Pasted} code
 * @property {string} path
 * @property {boolean} pypy
 * @property {number} seconds
 * @property {string} input
 */

/** @type {{work: Work, trouble: string}} */
const loaded = await call("load").catch((error) => {
  shownIn(byId("trouble"))(error);
  return new Promise(() => {});
});
show(byId("trouble"), loaded.trouble);

/** @type {Readonly<Work>} */
export const work = loaded.work;

/** @type {{keys: (keyof Work)[], react: () => unknown}[]} */
const listeners = [];
let changes = 0;
let changesKept = 0;

/** Resolves once all that has changed is in the store, or has been refused. */
export const keep = oneAtATime(async () => {
  const upTo = changes;
  if (changesKept === upTo) return;
  await call("keep", work).then(() => {
    changesKept = upTo;
    byId("trouble").replaceChildren();
  }, shownIn(byId("trouble")));
});

/** @param {Partial<Work>} fields */
export function change(fields) {
  Object.assign(work, fields);
  changes++;
  keep();
  for (const { keys, react } of listeners) {
    if (keys.some((key) => key in fields)) react();
  }
}

/**
 * Calls a function now, and after each change to one of these fields.
 * @param {(keyof Work)[]} keys
 * @param {() => unknown} react
 */
export function follow(keys, react) {
  listeners.push({ keys, react });
  react();
}

/**
 * Lets a group of radio buttons choose a field, and with it the pane to show.
 * @param {"problemTab" | "codeTab"} key
 */
export function bindTabs(key) {
  for (const radio of /** @type {NodeListOf<HTMLInputElement>} */ (document.getElementsByName(key))) {
    radio.addEventListener("change", () => change({ [key]: radio.value }));
    follow([key], () => {
      radio.checked = radio.value === work[key];
      document.querySelector(`[data-pane=${radio.value}]`)?.toggleAttribute("hidden", !radio.checked);
    });
  }
}

/** Empties the store, and starts afresh. */
export async function clear() {
  await keep();
  await call("clear");
  changesKept = changes;
  location.reload();
}

// The browser asks before it closes a page whose last change is not in the store.
window.addEventListener("beforeunload", (event) => changesKept < changes && event.preventDefault());
