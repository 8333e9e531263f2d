// A textarea with line numbers and marks. Those are on a copy of its text, which lies under it.

/**
 * @typedef {object} Marks
 * @property {number[]} [noted] lines, from 1
 * @property {number[]} [faulty] lines, from 1
 * @property {string[]} [phrases] to mark wherever they stand, however they are spaced
 */

export class Editor {
  /** @type {Marks} */
  #marks = {};

  /**
   * @param {HTMLTextAreaElement} area
   * @param {(text: string) => void} onEdit
   */
  constructor(area, onEdit = () => {}) {
    this.area = area;
    this.copy = /** @type {Element} */ (area.previousElementSibling);
    area.addEventListener("input", () => {
      this.mark({ phrases: this.#marks.phrases });
      onEdit(area.value);
    });
    this.#draw();
  }

  /** @param {string} text */
  set text(text) {
    if (text === this.area.value) return;
    this.area.value = text;
    this.mark({});
  }

  /** @param {Marks} marks */
  mark(marks) {
    this.#marks = marks;
    this.#draw();
  }

  /** Scrolls the editor, and not the page, to its first marked line. */
  reveal() {
    const [line, frame] = [this.copy.querySelector(".noted"), this.area.closest(".editor")];
    if (!line || !frame) return;
    frame.scrollTop += line.getBoundingClientRect().top - frame.getBoundingClientRect().top - frame.clientHeight / 2;
  }

  #draw() {
    const { noted = [], faulty = [], phrases = [] } = this.#marks;
    const pattern = patternOf(phrases);
    const lines = document.createDocumentFragment();
    this.area.value.split("\n").forEach((text, index) => {
      const line = lines.appendChild(document.createElement("div"));
      line.classList.toggle("noted", noted.includes(index + 1));
      line.classList.toggle("faulty", faulty.includes(index + 1));
      const parts = pattern ? text.split(pattern) : [text];
      line.append(...parts.map((part, at) => (at % 2 ? marked(part) : part)));
    });
    this.copy.replaceChildren(lines);
  }
}

/**
 * Markup may stand between the words of a phrase, so only its letters and digits are looked for.
 * @param {string[]} phrases
 */
function patternOf(phrases) {
  const letters = phrases.map((phrase) => phrase.match(/[\p{L}\p{N}]/gu) ?? []).filter((it) => it.length > 0);
  const between = "(?:<[/a-z]+>|&[a-z]+;|\\\\[a-z]+|[^\\p{L}\\p{N}]){0,12}";
  return letters.length > 0 ? new RegExp(`(${letters.map((it) => it.join(between)).join("|")})`, "u") : null;
}

/** @param {string} text */
function marked(text) {
  const mark = document.createElement("mark");
  mark.append(text);
  return mark;
}
