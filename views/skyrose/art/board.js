// Pans and zooms the map by its viewBox. The server suggests a view with each board.
/** @typedef {{x: number, y: number, width: number}} View the centre and width, in map units */
const [mapWidth, mapHeight, closest] = [1608, 1474, 300];
const chart = () => /** @type {SVGSVGElement | null} */ (document.querySelector("#chart > svg[data-view]"));
/** @param {string} flag */
const page = (flag) => document.documentElement.hasAttribute(`data-${flag}`);
/** @type {Map<number, PointerEvent>} */
const fingers = new Map();
/** @type {View} */
let view = { x: 0, y: 0, width: mapWidth };
let [suggested, frame, dragged, touchedAt, tappedMap, following, opening] = ["", 0, 0, -Infinity, false, false, 0];
const far = () => view.width > mapWidth * 0.75;

/** @type {(n: number, low: number, high: number) => number} */
const clamp = (n, low, high) => Math.min(Math.max(n, low), high);

/** @param {View} wanted */
function show(wanted) {
  const width = clamp(wanted.width, closest, mapWidth);
  const height = (width * mapHeight) / mapWidth;
  view = { x: clamp(wanted.x, width / 2, mapWidth - width / 2), y: clamp(wanted.y, height / 2, mapHeight - height / 2), width };
  // An earlier move's chart on the stage moves with the live one.
  for (const map of document.querySelectorAll("#chart svg[data-view]")) {
    map.setAttribute("viewBox", `${view.x - width / 2} ${view.y - height / 2} ${width} ${height}`);
    map.toggleAttribute("data-far", far());
  }
}

function halt() {
  cancelAnimationFrame(frame);
  clearTimeout(opening);
  opening = 0;
}

/** @param {View} to */
function glide(to, time = 450) {
  halt();
  if (!page("films")) return show(to);
  const [from, start] = [view, performance.now()];
  const step = () => {
    const done = 1 - (1 - Math.min(1, (performance.now() - start) / time)) ** 3;
    /** @param {keyof View} key */
    const between = (key) => from[key] + (to[key] - from[key]) * done;
    show({ x: between("x"), y: between("y"), width: between("width") });
    if (done < 1) frame = requestAnimationFrame(step);
  };
  step();
}

/** A large screen shows more than is suggested. */
function read(viewBox = "") {
  const [x = 0, y = 0, width = 0, height = 0] = viewBox.split(" ").map(Number);
  return { x: x + width / 2, y: y + height / 2, width: Math.max(width, (chart()?.clientWidth ?? 0) * 1.25) };
}

/** @param {View} to */
function steer(to) {
  halt();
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
  if (wish === "all") {
    touchedAt = performance.now();
    glide(far() ? read(chart()?.dataset.view) : { ...view, width: mapWidth });
  } else if (wish) zoom(Number(wish));
}, true);

// The list of news opens with all of its pins in view.
document.addEventListener("toggle", ({ target }) => target instanceof Element && target.matches("#recap-fold[open]") && glide(read(chart()?.dataset.overview)), true);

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
function aim() {
  const told = chart()?.dataset;
  const next = page("films") ? told?.view : told?.overview;
  if (!told || !next) return;
  if (!suggested) {
    const opens = page("films") && "opening" in told;
    view = read(opens ? told.overview : next);
    if (opens) opening = setTimeout(() => glide(read(suggested), 1400), 2200);
    suggested = next;
  }
  show(view);
  if (following && (page("filming") || "watching" in told)) return;
  // The map holds still under a finger that may tap again to confirm.
  const holding = tappedMap && "confirming" in told;
  if ((following || next !== suggested || (opening && told.view === told.overview)) && !holding) glide(read(next));
  [following, suggested] = [false, next];
}
document.addEventListener("quarterdeck:swapped", aim);
document.addEventListener("quarterdeck:settled", aim);

// The camera goes to a rival's move, unless its player is looking around or has chosen to see the whole map.
document.addEventListener("quarterdeck:scene", ({ detail }) => {
  const action = page("films") && detail.chart?.getAttribute("data-follow");
  show(view);
  if (!action || opening || performance.now() - touchedAt < 4000 || (far() && touchedAt > 0)) return;
  following = true;
  glide(read(action));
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

aim();

export {};
