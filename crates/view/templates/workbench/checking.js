// Starts a check, shows its progress and its result, and stops it.
import { codeEditor } from "./code.js";
import { byId, find, retype, show } from "./dom.js";
import { fileViewer, onSave } from "./files.js";
import { change, follow, work } from "./form.js";
import { hasProblem, onPreview, refresh } from "./problem.js";
import { Refusal, call, events, shownIn } from "./server.js";

/**
 * @typedef {object} Ending
 * @property {string} html
 * @property {(string | null)[]} [verdicts]
 * @property {boolean} [canHint]
 * @property {number[]} [lines]
 * @property {{editors: string[], path: string, input: string, output: string} | null} [offer]
 */

const result = byId("result");
const heading = byId("outcome-heading");
const stop = byId("stop");
const hint = byId("hint");
const input = find("#input", HTMLTextAreaElement);
const seconds = find("#seconds", HTMLSelectElement);
const editorButtons = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-editor]"));

/** @type {AbortController | null} */
let running = null;
/** @type {Ending} */
let ending = { html: "" };
/** What the result is about. */
let subject = "";
let sample = "";

const subjectNow = () => JSON.stringify({ ...work, input: "", seconds: 0 });

/** @param {"check" | "hint" | "run"} task */
async function start(task) {
  running?.abort();
  const own = (running = new AbortController());
  subject = subjectNow();
  showControls();
  const ended = await listen(task, own.signal).catch((error) => {
    if (own.signal.aborted) return { html: byId("stopped").innerHTML };
    if (error instanceof Refusal) return { html: error.html };
    throw error;
  });
  if (running !== own) return;
  running = null;
  finish(ended);
}

/**
 * @param {string} task
 * @param {AbortSignal} signal
 * @returns {Promise<Ending>}
 */
async function listen(task, signal) {
  byId("doing").replaceChildren();
  for await (const message of events("check", { task, work }, signal)) {
    if (message.ending) return message.ending;
    byId("doing").replaceChildren(message.progress);
  }
  return { html: "" };
}

/** @param {Ending} ended */
function finish(ended) {
  ending = ended;
  show(result, ending.html);
  showControls();
  byId("announcement").replaceChildren(result.querySelector(".headline, .message")?.textContent ?? "");
  const editor = work.codeTab === "paste" ? codeEditor : fileViewer;
  editor.mark({ noted: subject === subjectNow() ? ending.lines : [] });
  editor.reveal();
  if (ending.verdicts?.length) refresh();
}

/** Shows the buttons that make sense now. The focus never stays on one that has gone. */
function showControls() {
  const focused = document.activeElement;
  const isStale = subject !== subjectNow();
  const isFresh = !running && !isStale;
  stop.hidden = byId("progress").hidden = !running;
  result.ariaBusy = String(Boolean(running));
  byId("stale").hidden = !isStale || !(running || ending.verdicts?.length);
  hint.hidden = !isFresh || !ending.canHint;
  for (const button of editorButtons) {
    button.hidden = !isFresh || !ending.offer?.editors.includes(button.dataset.editor ?? "");
  }
  byId("added").replaceChildren();
  if (focused instanceof HTMLElement && focused.hidden) heading.focus({ preventScroll: true });
}

/** @param {"check" | "hint" | "run"} task */
function startInView(task) {
  start(task);
  const { top } = heading.getBoundingClientRect();
  if (top < 0 || top > window.innerHeight / 2) heading.scrollIntoView();
}

byId("check").addEventListener("click", () => startInView("check"));
byId("run").addEventListener("click", () => startInView("run"));
hint.addEventListener("click", () => start("hint"));
stop.addEventListener("click", () => running?.abort());
onSave(() => hasProblem() && start("check"));
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  startInView(event.target === input ? "run" : "check");
});
follow(["problemTab", "problem", "statement", "edit", "references", "codeTab", "code", "path", "pypy"], showControls);

for (const button of editorButtons) {
  button.addEventListener("click", () => {
    const added = byId("added");
    call("add-test", { ...ending.offer, editor: button.dataset.editor }).then((html) => show(added, html), shownIn(added));
  });
}

seconds.value = String(work.seconds);
seconds.addEventListener("change", () => change({ seconds: Number(seconds.value) }));
input.value = work.input;
input.addEventListener("input", () => change({ input: input.value }));
byId("use-sample").addEventListener("click", () => retype(input, sample));
onPreview((preview) => {
  sample = preview.sample;
  byId("use-sample").hidden = !sample;
});
