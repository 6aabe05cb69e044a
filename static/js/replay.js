// Steps, scrubs and plays a replay in place. Every board comes from the server.
const table = /** @type {HTMLElement} */ (document.getElementById("table"));
const slider = /** @type {HTMLInputElement} */ (document.getElementById("position"));
const playButton = /** @type {HTMLElement} */ (document.getElementById("play"));
const banner = /** @type {HTMLElement} */ (document.getElementById("connection"));

/** @returns {DOMStringMap} */
const shown = () => ({ ...document.getElementById("board")?.dataset });
const caption = () => document.getElementById("prompt")?.textContent?.trim() ?? "";
const isPlaying = () => playButton.getAttribute("aria-pressed") === "true";

// One board is fetched at a time, and of those asked for meanwhile only the last.
let wanted = "";
let timer = 0;

/** @param {string} address */
async function show(address) {
  wanted = address;
  if (table.hasAttribute("aria-busy")) return;
  table.setAttribute("aria-busy", "true");
  try {
    for (let fetched = ""; fetched !== wanted; ) {
      fetched = wanted;
      const response = await fetch(fetched, { headers: { "HX-Request": "true" } });
      if (!response.ok) throw new Error(response.statusText);
      await swap(await response.text());
    }
    banner.hidden = true;
    settle();
  } catch {
    setPlaying(false);
    banner.textContent = banner.dataset.noMove ?? "";
    banner.hidden = false;
  }
  slider.value = shown().version ?? "0";
  table.removeAttribute("aria-busy");
}

/** @param {string} text */
async function swap(text) {
  const before = shown();
  document.dispatchEvent(new CustomEvent("quarterdeck:swapping"));
  await htmx.swap({ target: table, swap: "innerMorph", text, sourceElement: table });
  const now = shown();
  document.title = now.title ?? "";
  document.dispatchEvent(new CustomEvent("quarterdeck:swapped", { detail: { before, now } }));
  // A move's motions make sense only when it follows the board before it.
  if (Number(now.version) !== Number(before.version) + 1) for (const motion of motions()) motion.finish();
}

// A move's motions are started by script. The style sheets' own, such as the bar for a slow request, are not waited for.
const motions = () => table.getAnimations({ subtree: true }).filter((motion) => !(motion instanceof CSSAnimation));
/** @param {Animation} motion */
const endOf = (motion) => Number(motion.effect?.getComputedTiming().endTime ?? 0);

function settle() {
  const { version, last, source } = shown();
  history.replaceState(null, "", source);
  slider.max = last ?? slider.max;
  document.getElementById("announcer")?.replaceChildren(`${banner.dataset.move?.replace("#", `${version}`)} ${caption()}`);
  if (version === last) setPlaying(false);
  if (!isPlaying()) return;
  const reading = Math.min(500 + 14 * caption().length, 3500);
  clearTimeout(timer);
  timer = setTimeout(() => go(Number(version) + 1), Math.max(reading, ...motions().map((motion) => endOf(motion) + 300)));
}

/** @param {number} move */
function go(move) {
  // The slider keeps the move within range, and remembers it while boards are on their way.
  slider.value = String(move);
  show((shown().source ?? "").replace(/move=\d+/, `move=${slider.value}`));
}

/** @param {boolean} on */
function setPlaying(on) {
  clearTimeout(timer);
  playButton.setAttribute("aria-pressed", String(on));
}

function togglePlaying() {
  setPlaying(!isPlaying());
  if (isPlaying()) go(slider.value === slider.max ? 0 : slider.valueAsNumber + 1);
}

/** @type {Record<string, (() => number) | undefined>} */
const steps = {
  "step-first": () => 0,
  "step-back": () => slider.valueAsNumber - 1,
  "step-next": () => slider.valueAsNumber + 1,
  "step-last": () => Number(slider.max),
};
/** @type {Record<string, (() => number) | undefined>} */
const keys = { Home: steps["step-first"], ArrowLeft: steps["step-back"], ArrowRight: steps["step-next"], End: steps["step-last"] };

playButton.addEventListener("click", togglePlaying);

slider.addEventListener("input", () => {
  setPlaying(false);
  go(slider.valueAsNumber);
});

table.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[data-step], a[data-pick]");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  setPlaying(false);
  const step = steps[link.id];
  if (step) go(step());
  else show(link.getAttribute("href") ?? "");
});

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  if (!(target instanceof Element) || target.matches("input, select")) return;
  const step = keys[key];
  if (step) {
    setPlaying(false);
    go(step());
  } else if (key === " " && !target.matches("button, summary")) togglePlaying();
  else return;
  event.preventDefault();
});

export {};
