// Small helpers for the document.

/**
 * The element that a selector finds, which must be of this class.
 * @template {Element} T
 * @param {string} selector
 * @param {{new (): T}} kind
 * @param {ParentNode} within
 * @returns {T}
 */
export function find(selector, kind, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`the page has no ${selector}`);
  return element;
}

/** @param {string} id */
export const byId = (id) => find(`#${id}`, HTMLElement);

/**
 * Shows HTML that the server has made, which is the only kind that the page inserts.
 * @param {Element} element
 * @param {string} html
 */
export function show(element, html) {
  element.innerHTML = html;
  document.dispatchEvent(new Event("shown"));
}

/**
 * Replaces a text as typing would, so that Ctrl+Z brings the old one back.
 * @param {HTMLTextAreaElement} area
 * @param {string} text
 */
export function retype(area, text) {
  area.focus();
  area.select();
  document.execCommand("insertText", false, text);
}

/**
 * Wraps a task so that only one run is under way. Calls that come meanwhile give one more run after it.
 * @param {() => Promise<void>} task
 * @returns {() => Promise<void>}
 */
export function oneAtATime(task) {
  let last = Promise.resolve();
  let isWaiting = false;
  const next = () => {
    isWaiting = false;
    return task();
  };
  return () => {
    if (!isWaiting) last = last.then(next, next);
    isWaiting = true;
    return last;
  };
}
