// A file or a folder of the served one. A folder's name ends in a slash.
import { byId, find } from "./dom.js";
import { Editor } from "./editor.js";
import { change, follow, work } from "./form.js";
import { choose } from "./problem.js";
import { call, shownIn } from "./server.js";

/** The file is looked at once in so many milliseconds. */
const PERIOD = 300;
/** A longer list gets a box to narrow it with, and no more than the most are shown. */
const LONG_LIST = 20;
const MOST_SHOWN = 1000;

const list = find("#path", HTMLSelectElement);
const filter = find("#path-filter", HTMLInputElement);
export const fileViewer = new Editor(find("#file-text", HTMLTextAreaElement));

/** @type {{sources: string[], folders: string[], isCutShort: boolean}} */
let contents = { sources: [], folders: [], isCutShort: false };
let listed = "";
/** The file that is shown, and its stamp. */
let shown = { path: "", stamp: "" };
let afterSave = () => {};

const isFolder = () => work.codeTab === "file" && work.path.endsWith("/");
const isFile = () => work.codeTab === "file" && work.path !== "" && !isFolder();

/** @param {() => void} listener */
export const onSave = (listener) => (afterSave = listener);

async function loadList() {
  if (work.codeTab !== "file") return;
  const fresh = await call("files").catch(shownIn(byId("trouble")));
  // Drawing the list again would close it, if it is open.
  if (!fresh || JSON.stringify(fresh) === listed) return;
  listed = JSON.stringify(fresh);
  contents = fresh;
  byId("no-sources").hidden = contents.sources.length > 0;
  byId("cut-short").hidden = !contents.isCutShort;
  filter.hidden = contents.sources.length <= LONG_LIST;
  drawList();
}

function drawList() {
  const folded = (/** @type {string} */ text) => text.normalize("NFKC").toLowerCase();
  const words = folded(filter.value).split(/\s+/);
  /**
   * @param {HTMLElement} group
   * @param {string[]} paths
   */
  const fill = (group, paths) => {
    const wanted = paths.filter((path) => words.every((word) => folded(path).includes(word))).slice(0, MOST_SHOWN);
    if (paths.includes(work.path) && !wanted.includes(work.path)) wanted.unshift(work.path);
    group.replaceChildren(...wanted.map((path) => new Option(path === "./" ? group.dataset.root : path, path)));
  };
  fill(byId("sources"), contents.sources);
  fill(byId("folders"), contents.folders.map((name) => `${name}/`));
  list.value = work.path;
  if (list.selectedIndex < 0) list.selectedIndex = 0;
}

/** Shows the file if it is not shown as it is now. One that is missing may be in the middle of a save. */
async function look() {
  const { path } = work;
  const stamp = isFile() ? await call("stamp", path).catch(() => null) : null;
  if (stamp === null || (path === shown.path && stamp === shown.stamp)) return;
  const opened = await call("open", path).catch(() => null);
  if (!opened || path !== work.path) return;
  const isSaved = path === shown.path;
  shown = { path, stamp };
  fileViewer.text = opened.text;
  byId("file").hidden = false;
  if (isSaved) afterSave();
}

async function watch() {
  await look();
  window.setTimeout(watch, PERIOD);
}

/** A file that names its problem chooses that, unless a statement is being worked on. */
async function chooseItsProblem() {
  const { path } = work;
  const opened = isFile() ? await call("open", path).catch(() => null) : null;
  const isFree = work.problemTab === "search" || !work.statement.trim();
  if (opened?.problem && path === work.path && isFree) choose(opened.problem);
}

list.addEventListener("change", () => {
  change({ path: list.value });
  chooseItsProblem();
});
filter.addEventListener("input", drawList);
window.addEventListener("focus", loadList);
follow(["codeTab"], loadList);
follow(["codeTab", "path"], () => {
  byId("file").hidden = !isFile() || work.path !== shown.path;
  find("main", HTMLElement).classList.toggle("of-class", isFolder());
  byId("own").hidden = isFolder();
});
watch();
