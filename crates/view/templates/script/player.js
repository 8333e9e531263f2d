// Shows the steps that banrye has computed. It knows no problem: an element has the class `now` during the
// steps in its `data-when`, and stands at the step's point in its `data-at`.

const STEP_MILLISECONDS = 1300;
/** A player is in sight when so many pixels of its scenes' height are, or all of it. */
const LEAST_IN_SIGHT = 120;
/** What has its own use for the keys. */
const CONTROLS = "a[href], button, input, select, textarea, summary, pre, [contenteditable], [tabindex]:not([tabindex='-1'])";
/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "back", ArrowRight: "on", " ": "play", Home: "first", End: "last" };

/**
 * The timer of each player that is playing.
 * @type {Map<Element, number>}
 */
const timers = new Map();

/** @param {Element} player */
const sliderOf = (player) => /** @type {HTMLInputElement} */ (player.querySelector("input"));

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
  for (const element of scene.querySelectorAll("g")) {
    if (element.dataset.at) element.style.transform = `translate(${element.dataset.at.split(" ")[own]})`;
  }
}

/**
 * @param {Element} player
 * @param {number} step
 */
function show(player, step) {
  const slider = sliderOf(player);
  slider.valueAsNumber = step;
  player.querySelector("output")?.replaceChildren(slider.value);
  player.querySelectorAll(".scene").forEach((scene) => showScene(scene, slider.valueAsNumber));
}

/**
 * @param {Element} player
 * @param {boolean} isPlaying
 */
function setPlaying(player, isPlaying) {
  window.clearInterval(timers.get(player));
  timers.delete(player);
  if (isPlaying) timers.set(player, window.setInterval(() => advance(player), STEP_MILLISECONDS));
  const button = player.querySelector("[data-do=play]");
  button?.replaceChildren(button.getAttribute(isPlaying ? "data-pause" : "data-play") ?? "");
}

/** @param {Element} player */
function advance(player) {
  const slider = sliderOf(player);
  show(player, slider.valueAsNumber + 1);
  if (slider.value === slider.max || !player.isConnected) setPlaying(player, false);
}

/**
 * Does what a button or a key stands for.
 * @param {Element} player
 * @param {string} action a word of `KEYS`, or a step's number
 */
function act(player, action) {
  const step = sliderOf(player).valueAsNumber;
  const last = Number(sliderOf(player).max);
  const starts = action === "play" && !timers.has(player);
  setPlaying(player, starts);
  if (action !== "play") show(player, { back: step - 1, on: step + 1, first: 0, last }[action] ?? Number(action));
  else if (starts && step === last) show(player, 0);
  else if (starts) advance(player);
}

/**
 * How many pixels of a player's scenes are in the window, or 0 if that is too few to follow them by.
 * @param {Element} player
 */
function sightOf(player) {
  const box = /** @type {Element} */ (player.querySelector(".scenes")).getBoundingClientRect();
  const top = Math.max(box.top, 0);
  const height = Math.min(box.bottom, window.innerHeight) - top;
  // A pane that scrolls may clip it, and something else may cover it.
  const isUncovered = player.contains(document.elementFromPoint(box.left + box.width / 2, top + height / 2));
  return isUncovered && height >= Math.min(LEAST_IN_SIGHT, box.height) ? height : 0;
}

/**
 * The player that the keys drive: the one with the focus if its controls are in sight, or else the one most in sight.
 * @param {Element} focused
 */
function driven(focused) {
  const own = focused.closest(".player");
  const controls = own?.querySelector(".controls")?.getBoundingClientRect();
  if (controls && controls.bottom > 0 && controls.top < window.innerHeight) return own;
  if (!own && focused.closest(CONTROLS)) return undefined;
  const inSight = [...document.querySelectorAll(".player")].filter(sightOf);
  return inSight.sort((one, other) => sightOf(other) - sightOf(one))[0];
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!Object.hasOwn(KEYS, key) || isModified || !(target instanceof Element)) return;
  const player = driven(target);
  const pressesButton = key === " " && target instanceof HTMLButtonElement && player?.contains(target);
  if (player && !pressesButton) {
    event.preventDefault();
    act(player, KEYS[key]);
  } else if (!player && target.closest(".player")) {
    // Its slider and its buttons would answer the key themselves.
    /** @type {HTMLElement} */ (target).blur();
    if (target instanceof HTMLInputElement) event.preventDefault();
  }
});

document.addEventListener("click", (event) => {
  const button = event.target instanceof Element ? event.target.closest(".player [data-do]") : null;
  const player = button?.closest(".player");
  if (!button || !(player instanceof HTMLElement)) return;
  act(player, button.getAttribute("data-do") ?? "");
  // A button that the mouse has pressed gives up the focus, so that Space plays and does not press it again.
  if (event.detail > 0) player.focus({ preventScroll: true });
});

document.addEventListener("input", (event) => {
  const player = event.target instanceof Element ? event.target.closest(".player") : null;
  if (player) act(player, sliderOf(player).value);
});

document.addEventListener("shown", () => {
  for (const player of timers.keys()) {
    if (!player.isConnected) setPlaying(player, false);
  }
  // A browser may restore a slider when the page is loaded again.
  document.querySelectorAll(".player").forEach((player) => show(player, sliderOf(player).valueAsNumber));
});
