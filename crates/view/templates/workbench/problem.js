// Searches for a problem, and shows the one that is chosen.
import { byId, find, oneAtATime, show } from "./dom.js";
import { bindTabs, change, follow, work } from "./form.js";
import { call, shownIn } from "./server.js";

/**
 * @typedef {object} Preview
 * @property {string} html
 * @property {string | null} description
 * @property {number[]} doubtfulLines
 * @property {number[]} faultyLines
 * @property {string[]} unread
 * @property {boolean} takesReferences
 * @property {string} sample
 * @property {import("./form.js").Pasted} lastCode
 */

/** @type {Preview} */
const NOTHING = {
  html: "",
  description: null,
  doubtfulLines: [],
  faultyLines: [],
  unread: [],
  takesReferences: false,
  sample: "",
  lastCode: { text: "", language: "" },
};
/** The server is asked once typing has paused for so many milliseconds. */
const PAUSE = 250;

const query = find("#query", HTMLInputElement);
const matches = byId("matches");
const card = byId("card");

/** @type {((preview: Preview) => void)[]} */
const listeners = [];
let seed = 0;
let timer = 0;
let shownCard = "";

export const hasProblem = () => (work.problemTab === "search" ? work.problem : work.statement.trim()) !== "";

/** @param {(preview: Preview) => void} listener */
export const onPreview = (listener) => listeners.push(listener);

/** Asks again what there is to show of the problem. */
export const refresh = oneAtATime(async () => {
  const asked = JSON.stringify(work);
  /** @type {Preview} */
  const preview = hasProblem() ? await call("preview", { work, seed }).catch(asPreview) : NOTHING;
  // An answer about an older text would undo what has been typed since.
  if (asked !== JSON.stringify(work)) return refreshSoon();
  if (preview.html !== shownCard) showCard(preview.html);
  listeners.forEach((listener) => listener(preview));
});

export function showOtherExamples() {
  seed++;
  refresh();
}

/** @param {string} name */
export function choose(name) {
  query.value = "";
  change({ problemTab: "search", problem: name });
}

function refreshSoon() {
  window.clearTimeout(timer);
  timer = window.setTimeout(refresh, PAUSE);
}

/** @param {{html?: string}} refusal */
const asPreview = (refusal) => ({ ...NOTHING, html: refusal.html ?? "" });

/** @param {string} html */
function showCard(html) {
  const open = [...card.querySelectorAll("details[open]")].map((it) => it.className);
  shownCard = html;
  show(card, html);
  card.querySelectorAll("details").forEach((it) => (it.open = open.includes(it.className)));
}

const search = oneAtATime(async () => {
  const isWanted = () => query.value.trim() !== "" || work.problem === "";
  if (isWanted()) await call("search", query.value).then((html) => show(matches, html), shownIn(matches));
  if (!isWanted()) matches.replaceChildren();
});

/** @param {KeyboardEvent} event */
function moveAmongMatches(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || event.isComposing) return;
  event.preventDefault();
  const stops = [query, ...matches.querySelectorAll("button")];
  stops[stops.findIndex((it) => it === document.activeElement) + step]?.focus();
}

bindTabs("problemTab");
query.addEventListener("input", search);
query.addEventListener("keydown", async (event) => {
  if (event.key !== "Enter" || event.isComposing || event.ctrlKey || event.metaKey || !query.value.trim()) return;
  await search();
  matches.querySelector("button")?.click();
});
query.addEventListener("keydown", moveAmongMatches);
matches.addEventListener("keydown", moveAmongMatches);
matches.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("button");
  if (!button) return;
  query.focus({ preventScroll: true });
  choose(button.value);
});
follow(["problem", "problemTab"], search);
follow(["problem", "problemTab"], refresh);
// A statement's function takes its types from the code.
follow(["statement", "edit", "references", "codeTab", "path"], refreshSoon);
follow(["code"], () => work.problemTab === "statement" && refreshSoon());
