// Comfort for the Sea Box: taps find the nearest die, and aims follow a drag or the
// arrow keys. It only sets picks, and only from the live chart, never from the stage.
const BOX = 280;
const sea = () => /** @type {SVGGElement | null} */ (document.querySelector("#chart > svg [data-sea]"));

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
let filming = false;

const inMotion = () => document.querySelector("#chart > svg")?.getAnimations({ subtree: true }).some((motion) => !(motion instanceof CSSAnimation));

// A tap on an earlier sea, or on one in motion, only ends the film: the dice were not where they lie now.
window.addEventListener("pointerdown", () => (filming = Boolean(document.querySelector("#stage > svg") || inMotion())), { capture: true });

document.addEventListener("pointerdown", (event) => {
  dragging = !filming && event.button === 0 && !event.defaultPrevented && onChart(event) && Boolean(sea()?.dataset.aim);
  handled = dragging || filming;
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

const row = () => document.querySelector(".rattle-row");
const pictures = () => [...(row()?.querySelectorAll(".card-art use") ?? [])].map((use) => use.getAttribute("href")).join();
let choices = pictures();

document.addEventListener("quarterdeck:swapped", () => {
  // The row outlives a swap, and with it how far it was scrolled.
  if (choices !== pictures()) row()?.scrollTo(0, 0);
  choices = pictures();
  if (!nudging && !dragging) sights = null;
});

export {};
