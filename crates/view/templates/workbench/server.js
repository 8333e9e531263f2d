// Talks to the server. Addresses are relative, so each has the key that the page's own has.
import { byId, show } from "./dom.js";

/** Why a request was not carried out, as HTML to show. */
export class Refusal extends Error {
  /** @param {string} html */
  constructor(html) {
    super("the request was refused");
    this.html = html;
  }
}

const unreachable = () => new Refusal(byId("unreachable").innerHTML);

/**
 * @param {string} route
 * @param {unknown} value
 * @param {RequestInit} options
 */
async function post(route, value, options = {}) {
  const body = new Blob([JSON.stringify(value, wellFormed)], { type: "application/json" });
  if (body.size > Number(document.body.dataset.largestRequest)) throw new Refusal(byId("too-large").innerHTML);
  const address = `api/${route}?lang=${document.documentElement.lang}`;
  const response = await fetch(address, { method: "POST", body, ...options }).catch(() => null);
  // A server that was started again has another key.
  if (!response || response.status === 403) throw unreachable();
  if (!response.ok) throw new Refusal(await response.text());
  return response;
}

/**
 * Half of a surrogate pair is no text, and the server would refuse all that came with it.
 * @param {string} _key
 * @param {unknown} value
 */
const wellFormed = (_key, value) => (typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value);

/**
 * @param {string} route
 * @param {unknown} value
 * @returns {Promise<any>}
 */
export async function call(route, value = null) {
  const response = await post(route, value);
  return response.json().catch(() => Promise.reject(unreachable()));
}

/**
 * The server-sent events of a request. It never just ends: the reader leaves at the last event.
 * @param {string} route
 * @param {unknown} value
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<any>}
 */
export async function* events(route, value, signal) {
  const response = await post(route, value, { signal });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let pending = "";
  for (;;) {
    const chunk = await reader?.read().catch(() => null);
    if (!chunk || chunk.done) throw unreachable();
    const messages = (pending + chunk.value).split("\n\n");
    pending = messages.pop() ?? "";
    yield* messages.map((message) => JSON.parse(message.slice("data:".length)));
  }
}

/**
 * A handler of errors that shows a refusal in an element.
 * @param {Element} element
 * @returns {(error: unknown) => void}
 */
export const shownIn = (element) => (error) => {
  if (!(error instanceof Refusal)) throw error;
  show(element, error.html);
};
