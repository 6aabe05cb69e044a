// Keeps the page in touch with the server, and says so when it is not.
const banner = /** @type {HTMLElement} */ (document.getElementById("connection"));
const { outOfTouch = "" } = banner.dataset;
// A browser opens six connections to a host over HTTP/1.1, so only the tabs most
// lately used may hold a stream. The others poll.
const streamingTabs = 3;
// The server speaks at least every 20 seconds.
const silenceLimit = 50_000;
const patience = 8000;

const tabs = new BroadcastChannel("quarterdeck-streams");
const self = Math.random();
/** @type {Set<number>} */
const newerTabs = new Set();
/** @type {EventSource | undefined} */
let source;
let address = "";
let timer = 0;
let failures = 0;
let lastHeard = Date.now();
let trouble = outOfTouch;

const board = () => document.getElementById("board")?.dataset ?? {};

/** @param {string} [html] */
function heard(html) {
  failures = 0;
  lastHeard = Date.now();
  if (banner.textContent === trouble) banner.hidden = true;
  if (html) document.dispatchEvent(new CustomEvent("quarterdeck:heard", { detail: html }));
}

/** @param {string | null} now */
const tellTime = (now) => now && document.dispatchEvent(new CustomEvent("quarterdeck:time", { detail: Number(now) }));

function hangUp() {
  source?.close();
  source = undefined;
  clearTimeout(timer);
}

// The browser's own retry gives up after an error status, so we do it ourselves.
function retry(reason = "") {
  hangUp();
  if (++failures > 1) {
    banner.textContent = trouble = reason || outOfTouch;
    banner.hidden = false;
  }
  timer = setTimeout(poll, Math.min(400 * failures, 4000) * (0.75 + Math.random() / 2));
}

function connect() {
  hangUp();
  address = board().stream ?? "";
  lastHeard = Date.now();
  source = new EventSource(address);
  // A connection that died in the device's sleep swallows the request without an error.
  timer = setTimeout(retry, patience);
  source.onopen = () => clearTimeout(timer);
  source.onmessage = (event) => heard(event.data);
  source.onerror = () => retry();
  source.addEventListener("time", (event) => {
    heard();
    tellTime(event.data);
  });
}

async function poll() {
  hangUp();
  const asked = timer;
  const request = new AbortController();
  setTimeout(() => request.abort(), patience);
  const answer = await fetch(board().source ?? "", { headers: { "HX-Request": "true" }, signal: request.signal }).catch(() => {});
  const html = (await answer?.text().catch(() => {})) ?? "";
  if (source || timer !== asked) return;
  if (answer?.status === 404) return location.reload();
  // Our own 503 is a sentence, and a proxy's is a page.
  if (!answer?.ok || !html) return retry(answer?.status === 503 && !html.includes("<") ? html : "");
  tellTime(answer.headers.get("Quarterdeck-Time"));
  heard(html);
  if (newerTabs.size < streamingTabs) connect();
  else timer = setTimeout(poll, document.hidden ? 10_000 : 2000);
}

function claim() {
  newerTabs.clear();
  tabs.postMessage(self);
  if (!source) connect();
}

tabs.onmessage = (event) => {
  newerTabs.add(event.data);
  if (source && newerTabs.size >= streamingTabs) poll();
};

function checkSilence() {
  if (!source || Date.now() - lastHeard < silenceLimit) return;
  // So long a silence counts twice, which says so at once.
  failures++;
  retry();
}

setInterval(checkSilence, 5000);
addEventListener("online", poll);
document.addEventListener("quarterdeck:lost", poll);
addEventListener("focus", claim);
addEventListener("pagehide", hangUp);
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  checkSilence();
  claim();
});
document.addEventListener("quarterdeck:swapped", ({ detail: { before, now } }) => source && (now.stream !== address || now.held !== before.held) && connect());
claim();

// A refused form is answered with the live page, where a later reload would send it again.
const own = new URL(board().source ?? "", location.href);
if (own.pathname !== location.pathname) history.replaceState(null, "", own);

export {};
