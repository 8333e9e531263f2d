// Shows the steps that banrye has computed. It knows no problem: an element has the class `now` during the
// steps in its `data-when`, and stands at the step's point in its `data-at`.
"use strict";

const STEP_MILLISECONDS = 1300;

/**
 * @param {Element} scene
 * @param {number} step
 */
function showScene(scene, step) {
  const own = Math.min(step, Number(scene.getAttribute("data-last")));
  for (const element of scene.querySelectorAll("[data-when]")) {
    const ranges = (element.getAttribute("data-when") ?? "").split(" ").map((range) => range.split("-").map(Number));
    element.classList.toggle("now", ranges.some(([first, last]) => first <= own && own <= last));
  }
  for (const element of scene.querySelectorAll("g[data-at]")) {
    element.setAttribute("style", `transform:translate(${element.getAttribute("data-at")?.split(" ")[own]})`);
  }
}

/**
 * Wires up one player, and gives the function that does what a button or a key stands for.
 * @param {Element} player
 * @returns {(action: string) => void}
 */
function start(player) {
  const slider = /** @type {HTMLInputElement} */ (player.querySelector("input"));
  const playButton = /** @type {HTMLElement} */ (player.querySelector("[data-do=play]"));
  const names = [playButton.textContent, playButton.dataset.other ?? ""];
  const last = Number(slider.max);
  let timer = 0;

  /** @param {number} step */
  function show(step) {
    slider.valueAsNumber = step;
    player.querySelector("output")?.replaceChildren(slider.value);
    player.querySelectorAll(".scene").forEach((scene) => showScene(scene, slider.valueAsNumber));
  }

  /** @param {boolean} isPlaying */
  function setPlaying(isPlaying) {
    window.clearInterval(timer);
    timer = isPlaying ? window.setInterval(advance, STEP_MILLISECONDS) : 0;
    playButton.textContent = names[Number(isPlaying)];
  }

  function advance() {
    show(slider.valueAsNumber + 1);
    if (slider.valueAsNumber === last) setPlaying(false);
  }

  /** @param {string} action */
  function act(action) {
    const step = slider.valueAsNumber;
    setPlaying(action === "play" && !timer);
    if (action !== "play") show({ back: step - 1, on: step + 1, first: 0, last }[action] ?? Number(action));
    else if (timer && step === last) show(0);
    else if (timer) advance();
  }

  slider.addEventListener("input", () => act(slider.value));
  for (const button of player.querySelectorAll("[data-do]")) {
    button.addEventListener("click", () => act(button.getAttribute("data-do") ?? ""));
  }
  // A browser may restore the slider when the page is loaded again.
  window.addEventListener("pageshow", () => show(slider.valueAsNumber));
  return act;
}

const players = [...document.querySelectorAll(".player")].map((element) => ({ element, act: start(element) }));

/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "back", ArrowRight: "on", " ": "play", Home: "first", End: "last" };

// Keys go to the player that has the focus, or else to the first one in view.
document.addEventListener("keydown", (event) => {
  /** @param {{element: Element}} player */
  const isInView = ({ element }) => {
    const { top, bottom } = element.getBoundingClientRect();
    return bottom > 0 && top < window.innerHeight;
  };
  const player = players.find(({ element }) => element.contains(document.activeElement)) ?? players.find(isInView);
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
  if (player && event.key in KEYS && !pressesButton && !(event.altKey || event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    player.act(KEYS[event.key]);
  }
});

for (const button of document.querySelectorAll("[data-copied]")) {
  button.addEventListener("click", () => {
    const text = /** @type {Element} */ (button.closest(".block")?.querySelector("pre"));
    // Where the clipboard is refused, the selection still lets the reader copy by hand.
    window.getSelection()?.selectAllChildren(text);
    const confirm = () => button.replaceChildren(button.getAttribute("data-copied") ?? "");
    navigator.clipboard?.writeText(text.textContent ?? "").then(confirm, () => {});
  });
}
