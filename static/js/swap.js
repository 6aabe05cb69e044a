// Decides which boards reach the page: answers to taps, and pushes from the stream.
const table = /** @type {HTMLElement} */ (document.getElementById("table"));
const banner = /** @type {HTMLElement} */ (document.getElementById("connection"));
const { noAnswer = "", failed = "" } = banner.dataset;
const inPlace = { target: table, swap: "innerMorph" };

/** @returns {DOMStringMap} */
const shown = () => ({ ...document.getElementById("board")?.dataset });
/** @type {(html: string, name: string) => string | undefined} */
const dataOf = (html, name) => RegExp(`^<div id="board"[^>]* data-${name}="(.*?)"`).exec(html)?.[1];
/** @param {string} html */
const stampOf = (html) => Number(dataOf(html, "stamp"));

let before = shown();
let requests = 0;
let pushed = "";
let bannerTimer = 0;

/** @param {string} trouble */
function warn(trouble) {
  banner.textContent = trouble;
  banner.hidden = false;
  clearTimeout(bannerTimer);
  bannerTimer = setTimeout(() => (banner.hidden = banner.textContent === trouble || banner.hidden), 6000);
}

// A push waits for any answer under way, which is usually the same board.
function showPushed() {
  if (requests > 0 || !pushed) return;
  const text = pushed;
  pushed = "";
  const board = shown();
  const sameRights = dataOf(text, "held") === board.held;
  const newer = stampOf(text) - Number(board.stamp);
  if (!(sameRights ? newer > 0 : newer >= 0)) return;
  // A pushed board knows nothing of a half-made move, so ask for one that does.
  if (board.picked && sameRights) htmx.ajax("GET", board.source ?? "", { ...inPlace, source: table });
  else htmx.swap({ ...inPlace, text, sourceElement: table });
}

document.addEventListener("quarterdeck:pushed", (event) => {
  pushed = event.detail;
  // A slow device skips to the last of the pushes that are queued. A hidden tab's timers run too late for that.
  if (document.hidden) showPushed();
  else setTimeout(showPushed);
});

document.addEventListener("htmx:before:request", () => {
  requests++;
  table.setAttribute("aria-busy", "true");
});

document.addEventListener("htmx:finally:request", () => {
  requests = Math.max(0, requests - 1);
  if (requests === 0) table.removeAttribute("aria-busy");
  setTimeout(showPushed);
});

document.addEventListener("htmx:error", () => warn(noAnswer));

document.addEventListener("htmx:before:swap", (event) => {
  const { text = "", response } = event.detail.ctx;
  const stamp = stampOf(text);
  before = shown();
  if (stamp >= Number(before.stamp)) {
    document.dispatchEvent(new CustomEvent("quarterdeck:swapping"));
    return;
  }
  // Neither an older board nor an error page may replace this one.
  event.preventDefault();
  if (Number.isNaN(stamp)) warn(text && !text.includes("<") ? text : failed.replace("#", `${response?.status}`));
});

document.addEventListener("htmx:after:swap", (event) => {
  const now = shown();
  const { sourceElement, response } = event.detail.ctx;
  // Another tab, or a night's host, has changed the language of which the rest of the page knows nothing.
  if (document.querySelector(`#board[lang]:not([lang="${document.documentElement.lang}"])`)) {
    // A stream knows nothing of a language that only this address names, so the reload would come round again.
    const here = new URL(location.href);
    here.searchParams.delete("in");
    history.replaceState(null, "", here);
    location.reload();
  }
  if (sourceElement instanceof HTMLFormElement && response?.status === 200) sourceElement.reset();
  if (before.rematch === "accepted" && now.rematch?.startsWith("/")) location.assign(now.rematch);
  document.title = now.title ?? document.title;
  document.querySelector("link[rel=icon]")?.setAttribute("href", now.icon ?? "");
  document.dispatchEvent(new CustomEvent("quarterdeck:swapped", { detail: { before, now } }));
});

export {};
