// The right solutions that are pasted for a problem.
import { pastedCode } from "./code.js";
import { byId, find } from "./dom.js";
import { change, follow, work } from "./form.js";
import { onPreview } from "./problem.js";

/** A panel has no more seats. */
const MOST = 5;

const adder = byId("add-reference");
/** @type {Map<Element, import("./form.js").Pasted>} */
const shown = new Map();
const tell = () => change({ references: [...shown.values()] });

/** @param {import("./form.js").Pasted} pasted */
function add(pasted) {
  const element = find(".pasted", HTMLElement, document.importNode(find("#reference", HTMLTemplateElement).content, true));
  const area = find("textarea", HTMLTextAreaElement, element);
  pastedCode(area, find("select", HTMLSelectElement, element), pasted, (edited) => {
    shown.set(element, edited);
    tell();
  });
  find("button", HTMLButtonElement, element).addEventListener("click", () => {
    shown.delete(element);
    element.remove();
    tell();
    adder.focus();
  });
  shown.set(element, pasted);
  byId("reference-list").append(element);
  return area;
}

work.references.forEach(add);
adder.addEventListener("click", () => {
  add({ text: "", language: "" }).focus();
  tell();
});
follow(["references"], () => (adder.hidden = shown.size >= MOST));
onPreview((preview) => (byId("references").hidden = !preview.takesReferences));
