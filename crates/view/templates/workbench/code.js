// Pasted code, and its language.
import { byId, find, oneAtATime, retype } from "./dom.js";
import { Editor } from "./editor.js";
import { bindTabs, change, follow, work } from "./form.js";
import { onPreview } from "./problem.js";
import { call } from "./server.js";

/** @typedef {import("./form.js").Pasted} Pasted */

/**
 * Joins a textarea and a list of languages. The list's first entry names the language that is detected.
 * @param {HTMLTextAreaElement} area
 * @param {HTMLSelectElement} list
 * @param {Pasted} first
 * @param {(pasted: Pasted) => void} onEdit
 */
export function pastedCode(area, list, first, onEdit) {
  const automatic = list.options[0];
  const detect = oneAtATime(async () => {
    const extension = area.value.trim() ? await call("detect", area.value).catch(() => null) : null;
    const name = [...list.options].find((it) => it.value === extension)?.text;
    automatic.text = name ? `${name} (${automatic.dataset.found})` : (automatic.dataset.plain ?? "");
    list.dataset.detected = extension ?? "";
    list.dispatchEvent(new Event("detected"));
  });
  const tell = () => onEdit({ text: area.value, language: list.value });
  const editor = new Editor(area, () => {
    tell();
    detect();
  });
  // A language that was chosen for one program does not hold for the next.
  area.addEventListener("beforeinput", () => {
    const isReplaced = area.value !== "" && area.selectionEnd - area.selectionStart === area.value.length;
    if (isReplaced) list.value = "";
  });
  list.addEventListener("change", tell);
  editor.text = first.text;
  list.value = first.language;
  detect();
  return editor;
}

const language = find("#language", HTMLSelectElement);
const pypy = find("#pypy", HTMLInputElement);
const restore = byId("last-code");
/** @type {Pasted} */
let lastCode = { text: "", language: "" };
/** The problem that the code in the editor was last typed for. */
let typedFor = problemNow();

export const codeEditor = pastedCode(find("#code", HTMLTextAreaElement), language, work.code, (code) => {
  typedFor = problemNow();
  change({ code });
});

function problemNow() {
  return work.problemTab === "search" ? work.problem : work.statement;
}

function offerLastCode() {
  const isForeign = typedFor !== problemNow() || !work.code.text.trim();
  restore.hidden = !isForeign || !lastCode.text || lastCode.text === work.code.text;
}

function offerPyPy() {
  const isPasted = work.codeTab === "paste";
  const isPython = isPasted ? (language.value || language.dataset.detected) === "py" : /(\.py|\/)$/i.test(work.path);
  byId("pypy-choice").hidden = !isPython;
}

bindTabs("codeTab");
onPreview((preview) => {
  lastCode = preview.lastCode;
  offerLastCode();
});
follow(["code"], offerLastCode);
restore.addEventListener("click", () => {
  retype(codeEditor.area, lastCode.text);
  language.value = lastCode.language;
  change({ code: lastCode });
});

pypy.checked = work.pypy;
pypy.addEventListener("change", () => change({ pypy: pypy.checked }));
language.addEventListener("detected", offerPyPy);
follow(["code", "codeTab", "path"], offerPyPy);
