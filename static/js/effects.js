// Plays the moves that the viewer has not watched, in order: each one's motions, with its lines as captions.
// The live board is never held back. A move that it has left behind plays on the stage beneath it.
const root = document.documentElement;
const seenKey = `seen ${location.pathname}`;
/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));
const liveVersion = () => Number(find("#board")?.dataset.version);
const steps = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll("#recap li")]);
/** @param {HTMLElement | undefined} step */
const versionOf = (step) => Number(step?.dataset.stepOf);
const firstNews = () => versionOf(steps().find((step) => !step.hasAttribute("data-own"))) || liveVersion() + 1;

let seen = Math.max(Number(sessionStorage[seenKey] ?? 0), firstNews() - 1);
let viewer = find("#recap")?.dataset.viewer;
/** @type {{version: number, began?: number, moves?: boolean} | undefined} The move that is playing. */
let scene;
/** @type {Animation[]} */
let motions = [];
/** @type {Map<number, Element | Promise<Element | null> | null>} The charts of earlier versions. */
const charts = new Map();

/** @param {number} version */
function chartAt(version) {
  if (!charts.has(version)) {
    const fetched = fetch(`${find("#recap")?.dataset.scenes}${version}`, { headers: { "HX-Request": "true" } })
      .then(async (answer) => (answer.ok ? document.createRange().createContextualFragment(await answer.text()).querySelector("svg") : null))
      .catch(() => null);
    // On a line that is too slow, the caption is told alone.
    charts.set(version, Promise.race([fetched, pause(3000).then(() => null)]));
  }
  return charts.get(version);
}

/** @param {number} time */
const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));

/**
 * Starts a chart's motions, some time into them, and says how long they last.
 * @param {Element | null | undefined} chart
 */
function animate(chart, elapsed = 0) {
  for (const motion of motions) motion.cancel();
  motions = [];
  let end = 0;
  for (const element of chart?.querySelectorAll("[data-motion]") ?? []) {
    // The earliest motion is started last, so that its first frame wins while all wait.
    for (const { frames, delay = 0, ...timing } of JSON.parse(element.getAttribute("data-motion") ?? "[]").reverse()) {
      motions.push(element.animate(frames, { ...timing, delay: delay - elapsed, fill: "backwards" }));
      end = Math.max(end, delay + timing.duration);
    }
  }
  return end;
}

/** @type {(chart: Element | null | undefined, lines: Element[]) => void} */
const announce = (chart, lines) =>
  document.dispatchEvent(new CustomEvent("quarterdeck:scene", { detail: { chart, keys: lines.map((line) => line.getAttribute("data-key")) } }));

/** @param {HTMLElement | undefined} step */
const linesOf = (step) => [...(step?.querySelectorAll("[data-key]") ?? [])];

/** @param {Element[]} earlier is the chart of a move that the live one has left behind, if any. */
function stage(...earlier) {
  find("#stage")?.replaceChildren(...earlier);
  root.toggleAttribute("data-behind", Boolean(find("#stage > svg")));
}

/** Clears the stage, and takes every move up to a version as watched. */
function stop(upTo = liveVersion()) {
  scene = undefined;
  sessionStorage[seenKey] = seen = upTo;
  animate(null);
  stage();
  find("#caption")?.replaceChildren();
}

function settle(upTo = liveVersion()) {
  stop(upTo);
  charts.clear();
  root.removeAttribute("data-filming");
  document.dispatchEvent(new CustomEvent("quarterdeck:settled"));
}

async function playNext() {
  const live = liveVersion();
  // A game night's board has no version, and so nothing to play.
  if (Number.isNaN(live) || seen >= live || document.hidden) return settle(seen);
  const queue = steps().filter((step) => versionOf(step) > seen && (step.textContent?.trim() || versionOf(step) === live));
  if (!root.hasAttribute("data-films")) {
    announce(find("#chart > svg"), linesOf(queue.at(-1)));
    return settle();
  }
  const [step, next] = queue;
  const version = step ? versionOf(step) : live;
  /** @type {typeof scene} */
  const mine = (scene = { version });
  if (versionOf(next) < live) chartAt(versionOf(next));
  root.dataset.filming = "waiting";
  const chart = version < live ? await chartAt(version) : find("#chart > svg");
  if (scene !== mine) return;
  root.dataset.filming = "";
  stage(...(chart && version < live ? [chart] : []));
  Object.assign(mine, { began: performance.now(), moves: !step?.hasAttribute("data-aside") });
  const length = animate(mine.moves ? (version < live ? chart : find("#table")) : null);
  const lines = linesOf(step);
  announce(chart, lines);

  // Each line gets its share of the motions, or the time to read it. One's own plain move needs no reading.
  const plain = step?.hasAttribute("data-own") && lines.length === 1;
  const haste = queue.length > 6 ? 0.75 : 1;
  // A chart may cue the lines that it shows: each one's key, or "" for any, and its time. The rest get no caption.
  const cues = mine.moves && JSON.parse(chart?.getAttribute("data-cues") ?? "null");
  const cued = (/** @type {Element} */ line) => (["", line.getAttribute("data-key")].includes(cues[0]?.[0]) ? cues.shift()[1] : 0);
  const times = lines.map((line) => (cues ? cued(line) : plain ? 1 : line.hasAttribute("data-quiet") ? 500 : haste * (600 + 24 * (line.textContent?.length ?? 0))));
  const reading = times.reduce((sum, time) => sum + time, 0);
  const caption = find("#caption");
  for (const [i, line] of lines.entries()) {
    if (!times[i]) continue;
    caption?.replaceChildren(line.cloneNode(true));
    caption?.setAttribute("class", step.className);
    caption?.style.setProperty("--told", `${1 - (queue.length - 1) / steps().length}`);
    await pause(times[i] * Math.max(1, length / reading));
    if (scene !== mine) return;
  }
  if (!reading) await pause(length);
  if (scene !== mine) return;
  sessionStorage[seenKey] = seen = version;
  playNext();
}

// The chart that a swap is about to change may yet be needed.
document.addEventListener("quarterdeck:swapping", () => {
  const chart = /** @type {Element | undefined} */ (scene && find("#chart > svg")?.cloneNode(true));
  for (const spot of chart?.querySelectorAll("foreignObject") ?? []) spot.remove();
  if (chart) charts.set(liveVersion(), chart);
});

document.addEventListener("quarterdeck:swapped", ({ detail: { before, now } }) => {
  const [was, version, shown] = [Number(before.version), Number(now.version), find("#recap")?.dataset.viewer];
  const unveiled = viewer === "-1" && shown !== viewer;
  viewer = shown;
  if (unveiled) {
    // Whoever lifts a shared device's curtain was not watching.
    stop(firstNews() - 1);
  } else if (version === was && now.status === before.status) {
    // A pick may have given an animated element another part to play.
    return now.picked !== before.picked && scene && settle();
  } else if (!shown || now.picked || before.status === "lobby") {
    stop(version - 1);
  } else if (scene && find("#recap [data-own]") && scene.version < versionOf(steps()[0])) {
    stop(seen);
  }
  find("#recap-fold")?.removeAttribute("open");
  if (!scene) return playNext();
  const left = charts.get(was);
  if (scene.version !== was || version === was || !(left instanceof Element) || !scene.began) return;
  stage(left);
  if (scene.moves) animate(left, performance.now() - scene.began);
});

document.addEventListener("pointerdown", ({ target, defaultPrevented }) => scene && !defaultPrevented && target instanceof Element && target.closest("#chart") && settle());

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target.closest("[data-replay]")) {
    const listed = target.closest("#recap") && steps().find((step) => !step.hidden);
    find("#recap-fold")?.removeAttribute("open");
    stop((listed ? versionOf(listed) : liveVersion()) - 1);
    playNext();
  } else if (scene && target.closest("[data-skip], #recap summary, #moves, #prompt-box")) settle();
});

document.addEventListener("visibilitychange", () => scene || playNext());
// Other scripts are listening by then.
document.addEventListener("DOMContentLoaded", () => {
  root.dataset.staged = "";
  if (seen < liveVersion()) playNext();
});

export {};
