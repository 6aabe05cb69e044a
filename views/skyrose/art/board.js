// Pans and zooms the map by its viewBox. The server suggests a view with each board.
/** @typedef {{x: number, y: number, width: number}} View the centre and width, in map units */
const [mapWidth, mapHeight, closest] = [1608, 1474, 300];
const chart = () => /** @type {SVGSVGElement | null} */ (document.querySelector("svg[data-view]"));
/** @type {Map<number, PointerEvent>} */
const fingers = new Map();
/** @type {View} */
let view = { x: 0, y: 0, width: mapWidth };
let [suggested, frame, dragged, touchedAt, tappedMap] = ["", 0, 0, -Infinity, false];

/** @type {(n: number, low: number, high: number) => number} */
const clamp = (n, low, high) => Math.min(Math.max(n, low), high);

/** @param {View} wanted */
function show(wanted) {
  const width = clamp(wanted.width, closest, mapWidth);
  const height = (width * mapHeight) / mapWidth;
  view = { x: clamp(wanted.x, width / 2, mapWidth - width / 2), y: clamp(wanted.y, height / 2, mapHeight - height / 2), width };
  chart()?.setAttribute("viewBox", `${view.x - width / 2} ${view.y - height / 2} ${width} ${height}`);
}

/** @param {View} to */
function glide(to) {
  cancelAnimationFrame(frame);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return show(to);
  const [from, start] = [view, performance.now()];
  const step = () => {
    const done = 1 - (1 - Math.min(1, (performance.now() - start) / 450)) ** 3;
    /** @param {keyof View} key */
    const between = (key) => from[key] + (to[key] - from[key]) * done;
    show({ x: between("x"), y: between("y"), width: between("width") });
    if (done < 1) frame = requestAnimationFrame(step);
  };
  step();
}

/** A large screen shows more than is suggested. @param {string} viewBox */
function read(viewBox) {
  const [x = 0, y = 0, width = 0, height = 0] = viewBox.split(" ").map(Number);
  return { x: x + width / 2, y: y + height / 2, width: Math.max(width, (chart()?.clientWidth ?? 0) * 1.25) };
}

/** @param {View} to */
function steer(to) {
  cancelAnimationFrame(frame);
  touchedAt = performance.now();
  show(to);
}

/** @type {(x: number, y: number) => DOMPoint} */
const onMap = (x, y) => new DOMPoint(x, y).matrixTransform(chart()?.getScreenCTM()?.inverse());

/** @type {(factor: number, about?: {x: number, y: number}) => void} */
function zoom(factor, about = view) {
  const scale = clamp(view.width * factor, closest, mapWidth) / view.width;
  steer({ x: about.x + (view.x - about.x) * scale, y: about.y + (view.y - about.y) * scale, width: view.width * scale });
}

/** @param {Event} event */
const overMap = (event) => event.target instanceof Element && Boolean(event.target.closest("svg[data-view]"));

document.addEventListener("pointerdown", (event) => {
  if (fingers.size === 0) dragged = 0;
  if (overMap(event) && event.button === 0) fingers.set(event.pointerId, event);
});

document.addEventListener("pointermove", (now) => {
  const before = fingers.get(now.pointerId);
  if (!before) return;
  fingers.set(now.pointerId, now);
  dragged += Math.hypot(now.x - before.x, now.y - before.y);
  if (dragged < 8) return;
  // The space on which a drag began would otherwise keep the arrow keys.
  if (document.activeElement?.matches(".spot")) chart()?.focus({ preventScroll: true });
  const [from, to] = [onMap(before.x, before.y), onMap(now.x, now.y)];
  const other = [...fingers.values()].find((finger) => finger !== now);
  steer({ ...view, x: view.x + (from.x - to.x) / fingers.size, y: view.y + (from.y - to.y) / fingers.size });
  if (!other) return;
  /** @param {PointerEvent} finger */
  const gap = (finger) => Math.hypot(finger.x - other.x, finger.y - other.y) || 1;
  zoom(gap(before) / gap(now), onMap((now.x + other.x) / 2, (now.y + other.y) / 2));
});

for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) document.addEventListener(name, (event) => fingers.delete(event.pointerId));
document.addEventListener("dragstart", (event) => overMap(event) && event.preventDefault());

document.addEventListener("wheel", (event) => {
  if (!overMap(event)) return;
  event.preventDefault();
  zoom(Math.exp(clamp(event.deltaY, -100, 100) / 400), onMap(event.x, event.y));
}, { passive: false });

// The end of a drag is no tap on the space under it.
document.addEventListener("click", (event) => {
  tappedMap = overMap(event);
  if (tappedMap && dragged >= 8 && event.detail > 0) event.preventDefault();
  const wish = event.target instanceof Element && event.target.closest("[data-zoom]")?.getAttribute("data-zoom");
  if (wish === "all") glide(view.width < mapWidth ? { ...view, width: mapWidth } : read(chart()?.dataset.view ?? ""));
  else if (wish) zoom(Number(wish));
}, true);

document.addEventListener("keydown", (event) => {
  if (!overMap(event) || event.ctrlKey || event.metaKey || event.altKey) return;
  const across = Number(event.key === "ArrowRight") - Number(event.key === "ArrowLeft");
  const down = Number(event.key === "ArrowDown") - Number(event.key === "ArrowUp");
  if ("+=-".includes(event.key)) zoom(event.key === "-" ? 1.3 : 1 / 1.3);
  if (event.target !== chart() || (!across && !down)) return;
  event.preventDefault();
  steer({ ...view, x: view.x + (across * view.width) / 6, y: view.y + (down * view.width) / 6 });
});

// The camera follows the keyboard to a space that is out of sight.
document.addEventListener("focusin", ({ target }) => {
  const spot = target instanceof Element && target.matches(":focus-visible") && target.closest("svg[data-view] foreignObject");
  if (!(spot instanceof SVGForeignObjectElement)) return;
  const { x, y, width, height } = spot.getBBox();
  const reach = view.width * 0.35;
  steer({ ...view, x: clamp(view.x, x + width - reach, x + reach), y: clamp(view.y, y + height - reach, y + reach) });
});

// A morph resets the viewBox, so it is put back, and moves on only for a new suggestion.
document.addEventListener("quarterdeck:swapped", () => {
  const { view: own = "", follow = "" } = chart()?.dataset ?? {};
  const next = follow || own;
  if (!suggested && own) view = read(own);
  show(view);
  // The map holds still under a finger that may tap again to confirm, and while someone looks around.
  const holding = follow ? follow === "stay" || performance.now() - touchedAt < 6000 : tappedMap && chart()?.matches("[data-confirming]");
  if (next !== suggested && !holding) glide(read(next));
  suggested = next;
});

// A long hand is scrolled, but the next sheet, or the map, should be seen from its top.
const stage = () => document.querySelector(".sky-sheet, .sky-plaque")?.className ?? "";
let staged = stage();
document.addEventListener("quarterdeck:swapped", () => {
  if (stage() !== staged && !document.querySelector(":focus-visible")) scrollTo(0, 0);
  staged = stage();
});

// No pick outlives a move, so the odds from which a weapon was wielded are opened again from here.
let then = "";
document.addEventListener("click", ({ target }) => {
  const wields = target instanceof Element && target.closest("[name=move]");
  then = (wields && document.querySelector("[data-then]")?.getAttribute("data-then")) || "";
});
document.addEventListener("quarterdeck:swapped", () => {
  const odds = then && document.querySelector(`#chart [data-pick="${then}"]`);
  if (odds instanceof HTMLElement) odds.click();
  then = "";
});

suggested = chart()?.dataset.view ?? "";
if (suggested) show(read(suggested));

export {};
