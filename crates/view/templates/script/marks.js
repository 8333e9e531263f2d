// Scrolls each long text to its first mark: the line of a hint, or the first difference of an output.

/**
 * The texts that have been scrolled once, and are now the reader's to scroll.
 * @type {WeakSet<Element>}
 */
const scrolled = new WeakSet();

document.addEventListener("shown", () => {
  for (const text of document.querySelectorAll(".results pre")) {
    const mark = text.querySelector(".marked, mark");
    if (!mark || text.clientHeight === 0 || scrolled.has(text)) continue;
    scrolled.add(text);
    text.scrollTop += mark.getBoundingClientRect().top - text.getBoundingClientRect().top - text.clientHeight * 0.45;
  }
});
