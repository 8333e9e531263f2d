// Sorts and filters a table. Each row names a section below it, which is shown only while the row is.
// That section is one source with a `data-verdict`, or holds several, each with its `data-source` too.

const collator = new Intl.Collator(undefined, { numeric: true });

/**
 * Empty cells come last in both directions.
 * @param {HTMLElement} one
 * @param {HTMLElement} other
 * @param {number} direction 1 or -1
 */
function compare(one, other, direction) {
  const [first, second] = [one.textContent ?? "", other.textContent ?? ""];
  if (!first || !second) return Number(!first) - Number(!second);
  if (one.dataset.number && other.dataset.number) {
    return direction * (Number(one.dataset.number) - Number(other.dataset.number));
  }
  return direction * collator.compare(first, second);
}

/**
 * Sorts by a column, or turns the order round if the table is sorted by it already.
 * @param {HTMLTableCellElement} heading
 */
function sort(heading) {
  const table = /** @type {HTMLTableElement} */ (heading.closest("table"));
  const ascends = heading.getAttribute("aria-sort") !== "ascending";
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", ascends ? "ascending" : "descending");
  const column = heading.cellIndex;
  const rows = [...table.tBodies[0].rows];
  rows.sort((one, other) => compare(one.cells[column], other.cells[column], ascends ? 1 : -1));
  table.tBodies[0].append(...rows);
}

/**
 * A Mac may spell the Hangul of a file's name in separate letters.
 * @param {string} text
 */
const plain = (text) => text.normalize().toLowerCase();

/** @param {Element} overview the table with its filters */
function filter(overview) {
  const words = plain(overview.querySelector("input")?.value ?? "").split(/\s+/);
  const verdict = overview.querySelector("select")?.value;
  const rows = [...(overview.querySelector("tbody")?.rows ?? [])];
  for (const row of rows) {
    const section = /** @type {HTMLElement} */ (overview.closest(".results")?.querySelector(`#${row.dataset.target}`));
    const cells = [...row.cells].filter((cell) => !cell.matches(".is-number, .is-count"));
    const text = cells.map((cell) => cell.textContent).join(" ");
    const sources = section.dataset.verdict ? [section] : [...section.querySelectorAll("div")].filter((it) => it.dataset.verdict);
    for (const source of sources) {
      const known = plain(`${text} ${source.dataset.source ?? ""}`);
      const hasVerdict = !verdict || source.dataset.verdict === verdict;
      source.hidden = !hasVerdict || !words.every((word) => known.includes(word));
    }
    row.hidden = section.hidden = sources.every((source) => source.hidden);
  }
  const shown = rows.filter((row) => !row.hidden).length;
  overview.querySelector(".shown")?.replaceChildren(String(shown));
  overview.querySelector(".no-match")?.toggleAttribute("hidden", shown > 0);
}

document.addEventListener("click", (event) => {
  const heading = event.target instanceof Element ? event.target.closest(".overview th") : null;
  if (heading instanceof HTMLTableCellElement) sort(heading);
});

document.addEventListener("input", (event) => {
  const overview = event.target instanceof Element ? event.target.closest(".overview") : null;
  if (overview) filter(overview);
});
