// A pasted statement, and its description beside it.
import { byId, find, show } from "./dom.js";
import { Editor } from "./editor.js";
import { change, follow, work } from "./form.js";
import { onPreview, showOtherExamples } from "./problem.js";
import { call, shownIn } from "./server.js";

const statement = new Editor(find("#statement", HTMLTextAreaElement), (text) => change({ statement: text }));
const description = new Editor(find("#description", HTMLTextAreaElement), edit);
const saved = byId("saved");

/** @param {string} text */
function edit(text) {
  change({ edit: { statement: work.statement, description: text } });
}

statement.text = work.statement;

onPreview((preview) => {
  if (work.problemTab === "statement") {
    description.text = preview.description ?? "";
    description.area.disabled = preview.description === null;
    description.area.ariaInvalid = String(preview.faultyLines.length > 0);
    description.mark({ noted: preview.doubtfulLines, faulty: preview.faultyLines });
    statement.mark({ phrases: preview.unread });
  }
  byId("statement-tools").hidden = preview.description === null;
});

follow(["statement", "edit", "problemTab"], () => {
  const isEdited = work.edit?.statement === work.statement;
  byId("reread").hidden = !isEdited;
  byId("reedit").hidden = isEdited || !work.edit || !work.statement.trim();
  saved.replaceChildren();
});

// An edit that is undone is only parted from its statement, so it can be brought back.
byId("reread").addEventListener("click", () => {
  change({ edit: work.edit && { ...work.edit, statement: "" } });
  byId("reedit").focus();
});
byId("reedit").addEventListener("click", () => {
  edit(work.edit?.description ?? "");
  byId("reread").focus();
});
byId("other-examples").addEventListener("click", showOtherExamples);
byId("saving").addEventListener("submit", (event) => {
  event.preventDefault();
  const name = find("#folder-name", HTMLInputElement).value;
  call("save-folder", { work, name }).then((html) => show(saved, html), shownIn(saved));
});
