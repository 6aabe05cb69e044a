// Keeps the keyboard's place through swaps, and speaks what changed.
const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));

/** @param {Element | null} element */
const actionOf = (element) => element?.getAttribute("data-pick") ?? (element?.matches("[name=move]") ? element.getAttribute("value") : null);
/** @param {Element | null} element */
const textOf = (element) => element?.textContent?.replace(/\s+/g, " ").trim() ?? "";
const promptLine = () => document.getElementById("prompt");

/** @type {string | null} */
let focusedAction = null;
let focusWasOnTable = false;
let spokenPrompt = textOf(promptLine());

document.addEventListener("quarterdeck:swapping", () => {
  focusedAction = actionOf(document.activeElement);
  focusWasOnTable = Boolean(document.activeElement?.closest("#table"));
});

// Morphing can remove what had the focus, or leave it on a control that now does something else.
function keepFocus() {
  const lost = focusWasOnTable && document.activeElement === document.body;
  if (!lost && actionOf(document.activeElement) === focusedAction) return;
  const controls = focusedAction === null ? [] : [...document.querySelectorAll("#table [data-pick], #table [name=move]")];
  const same = controls.find((control) => actionOf(control) === focusedAction);
  /** @type {HTMLElement | null} */ (same ?? promptLine())?.focus({ preventScroll: true });
}

/**
 * @param {number} since the version that was last spoken
 * @param {number} sinceStamp and its stamp
 */
function speak(since, sinceStamp) {
  const lines = [...document.querySelectorAll("#log li")]
    .filter((line) => Number(line.getAttribute("data-version")) > since)
    .reverse()
    .map((line) => textOf(line).replace(textOf(line.querySelector("[data-unspoken]")), ""));
  for (const message of document.querySelectorAll("#chat [data-said]")) {
    if (Number(message.getAttribute("data-said")) > sinceStamp) lines.push(textOf(message));
  }
  const prompt = textOf(promptLine());
  if (prompt !== spokenPrompt) lines.push(prompt);
  spokenPrompt = prompt;
  if (lines.length === 0) return;
  // Adding a line, not replacing one, lets a screen reader finish the last.
  announcer.append(Object.assign(document.createElement("p"), { textContent: lines.join(" ") }));
  while (announcer.childNodes.length > 5) announcer.firstChild?.remove();
}

// A held or doubled key presses once, unless the player has moved the focus since.
let pressedAt = -Infinity;
document.addEventListener("focusin", () => (pressedAt = -Infinity));
document.addEventListener("keydown", (event) => {
  const { key, target, timeStamp } = event;
  if ((key !== "Enter" && key !== " ") || !(target instanceof Element && target.matches("button")) || isRepeatable(target)) return;
  if (event.repeat || timeStamp - pressedAt < secondTapPause) event.preventDefault();
  else pressedAt = timeStamp;
});

document.addEventListener("quarterdeck:swapped", ({ detail: { before } }) => {
  const pressed = pressedAt;
  keepFocus();
  pressedAt = pressed;
  speak(Number(before.version), Number(before.stamp));
});

/** @type {Record<string, [number, number] | undefined>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Element} element */
function centre(element) {
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

// An arrow key goes to the nearest spot that way, and Escape steps back from a pick.
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") /** @type {HTMLElement | null} */ (document.querySelector("#table [data-back]"))?.click();
  const way = arrows[event.key];
  if (!way || !(event.target instanceof Element && event.target.matches(".spot"))) return;
  event.preventDefault();
  const [x, y] = centre(event.target);
  let nearest = null;
  let least = Infinity;
  for (const spot of document.querySelectorAll("#table .spot")) {
    const [spotX, spotY] = centre(spot);
    const ahead = (spotX - x) * way[0] + (spotY - y) * way[1];
    const distance = ahead + 3 * Math.abs((spotX - x) * way[1] - (spotY - y) * way[0]);
    if (ahead > 2 && distance < least) [nearest, least] = [spot, distance];
  }
  if (nearest instanceof HTMLElement) nearest.focus();
});

export {};
