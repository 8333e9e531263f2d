// Puts the page together. Each module wires up its own part as it is loaded.
import "./checking.js";
import "./references.js";
import "./statement.js";
import { byId, find } from "./dom.js";
import { clear } from "./form.js";
import { shownIn } from "./server.js";

const question = find("#clearing", HTMLDialogElement);
byId("clear").addEventListener("click", () => question.showModal());
byId("do-not-clear").addEventListener("click", () => question.close());
byId("do-clear").addEventListener("click", () => {
  question.close();
  clear().catch(shownIn(byId("trouble")));
});

find("main", HTMLElement).inert = false;
