// The Copy button of a block.

const CONFIRMATION_MILLISECONDS = 2000;

/**
 * The timer that will give each button its name back.
 * @type {WeakMap<Element, number>}
 */
const timers = new WeakMap();

/** @param {HTMLElement} button */
function confirmCopy(button) {
  const restore = () => button.replaceChildren(button.dataset.copy ?? "");
  button.replaceChildren(button.dataset.copied ?? "");
  window.clearTimeout(timers.get(button));
  timers.set(button, window.setTimeout(restore, CONFIRMATION_MILLISECONDS));
}

document.addEventListener("click", async (event) => {
  const button = event.target instanceof Element ? event.target.closest("[data-copied]") : null;
  const text = button?.closest(".block")?.querySelector("pre");
  if (!(button instanceof HTMLElement) || !text) return;
  // After a press by the mouse, Space is for the player and not for this button again.
  if (event.detail > 0) button.blur();
  try {
    await navigator.clipboard.writeText(text.textContent ?? "");
    confirmCopy(button);
  } catch {
    // Where the clipboard is refused, the selection still lets the reader copy by hand.
    window.getSelection()?.selectAllChildren(text);
  }
});
