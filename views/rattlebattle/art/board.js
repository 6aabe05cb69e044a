// Comfort for the Sea Box: taps find the nearest die, aims follow a drag or the
// arrow keys, and a move plays out before the next is shown. It only sets picks.
const BOX = 280;
const root = document.documentElement;
const sea = () => /** @type {SVGGElement | null} */ (document.querySelector("#table [data-sea]"));

/** @typedef {{x: number, y: number}} Point */

/** @param {string} text */
function pick(text) {
  const table = document.getElementById("table");
  htmx.ajax("GET", sea()?.dataset.sea + encodeURIComponent(text), { target: table, source: table, swap: "innerMorph" });
}

/** @param {MouseEvent} event */
const pointOf = (event) => new DOMPoint(event.clientX, event.clientY).matrixTransform(sea()?.getScreenCTM()?.inverse());

/** @param {Event} event */
const onChart = ({ target }) => target instanceof Element && Boolean(target.closest("#chart"));

/**
 * The pick of the nearest die within reach of a point.
 * @param {Point} point
 * @param {number} reach
 */
function nearest(point, reach) {
  let found = "";
  for (const die of sea()?.querySelectorAll("[data-near]") ?? []) {
    const [x, y, ...words] = (die.getAttribute("data-near") ?? "").split(" ");
    const distance = Math.hypot(point.x - Number(x), point.y - Number(y));
    if (distance < reach) [found, reach] = [words.join(" "), distance];
  }
  return found;
}

const limits = () => (sea()?.dataset.limits ?? "").split(" ").map(Number);

/** @type {Point | null} Where the sights are, until the server has drawn them. */
let sights = null;

/**
 * Moves the sights as near to a point as the range, the walls and the ruler allow.
 * @param {Point} point
 */
function aimAt(point) {
  const [, , fromX, fromY, reach, west, east] = limits();
  const [dx, dy] = [Math.min(Math.max(point.x, west), east) - fromX, Math.min(Math.max(point.y, 0), BOX) - fromY];
  const scale = Math.min(1, reach / (Math.hypot(dx, dy) || 1));
  sights = { x: fromX + Math.trunc(dx * scale), y: fromY + Math.trunc(dy * scale) };
  const drawn = sea()?.querySelector("[data-sights]");
  drawn?.setAttribute("transform", `translate(${sights.x} ${sights.y})`);
  drawn?.setAttribute("opacity", "1");
}

function pickAim() {
  const aim = sea()?.dataset.aim;
  if (aim && sights) pick(`${aim} ${sights.x} ${sights.y}`);
}

let dragging = false;
let handled = false;

document.addEventListener("pointerdown", (event) => {
  handled = dragging = event.button === 0 && !event.defaultPrevented && onChart(event) && Boolean(sea()?.dataset.aim);
  if (dragging) aimAt(pointOf(event));
});
document.addEventListener("pointermove", (event) => dragging && aimAt(pointOf(event)));
document.addEventListener("pointercancel", () => (dragging = false));
document.addEventListener("dragstart", (event) => onChart(event) && event.preventDefault());
document.addEventListener("pointerup", (event) => {
  if (!dragging) return;
  dragging = false;
  const toward = nearest(pointOf(event), 9);
  if (toward) pick(toward);
  else pickAim();
});

// A click from the keyboard has no detail, and goes to its spot as usual.
document.addEventListener("click", (event) => {
  if (event.detail === 0 || !onChart(event)) return;
  const near = handled ? "" : nearest(pointOf(event), 22);
  if (handled || near) event.preventDefault();
  if (near) pick(near);
}, { capture: true });

/** @type {Record<string, [number, number] | undefined>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
let nudging = 0;

document.addEventListener("keydown", (event) => {
  const way = arrows[event.key];
  if (!way || document.activeElement?.id !== "rattle-nudge") return;
  event.preventDefault();
  const [x, y] = sights ? [sights.x, sights.y] : limits();
  const step = event.shiftKey ? 20 : 4;
  aimAt({ x: x + way[0] * step, y: y + way[1] * step });
  clearTimeout(nudging);
  nudging = setTimeout(() => {
    nudging = 0;
    pickAim();
  }, 250);
});

/** @type {string[]} Boards that arrived while a move was playing out. */
const waiting = [];
let releasing = false;
let watching = 0;

const motions = () => document.getElementById("chart")?.getAnimations({ subtree: true }) ?? [];

// Marks the page while a move plays out, and then shows the next board in line.
async function watch() {
  const turn = ++watching;
  await new Promise((resolve) => setTimeout(resolve));
  root.toggleAttribute("data-filming", motions().length > 0);
  await Promise.allSettled(motions().map((motion) => motion.finished));
  if (turn !== watching) return;
  root.removeAttribute("data-filming");
  const detail = waiting.shift();
  if (!detail) return;
  releasing = true;
  document.dispatchEvent(new CustomEvent("quarterdeck:pushed", { detail }));
  releasing = false;
  setTimeout(watch, 400);
}

// Bots do not wait for a long Battle, so their moves queue behind it.
window.addEventListener("quarterdeck:pushed", (event) => {
  if (releasing || document.hidden || !(event instanceof CustomEvent)) return;
  if (waiting.length === 0 && !root.hasAttribute("data-filming")) return;
  event.stopPropagation();
  waiting.push(event.detail);
  waiting.splice(0, waiting.length - 4);
}, { capture: true });

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element) || !target.closest("[data-replay], [data-skip]")) return;
  if (target.closest("[data-skip]")) waiting.splice(0, waiting.length - 1);
  watch();
});

const row = () => document.querySelector(".rattle-row");
const pictures = () => [...(row()?.querySelectorAll(".card-art use") ?? [])].map((use) => use.getAttribute("href")).join();
let choices = pictures();

document.addEventListener("quarterdeck:swapped", ({ detail: { before, now } }) => {
  // The row outlives a swap, and with it how far it was scrolled.
  if (choices !== pictures()) row()?.scrollTo(0, 0);
  choices = pictures();
  if (!nudging && !dragging) sights = null;
  if (now.picked !== before.picked && now.picked?.endsWith("about recap")) {
    setTimeout(() => /** @type {HTMLElement | null} */ (document.querySelector("[data-replay]"))?.click());
  }
  watch();
});

export {};
