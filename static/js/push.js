// Offers notifications where they can work, and subscribes this device on a tap.
const setup = /** @type {Record<string, string>} */ (document.getElementById("push-setup")?.dataset);
const dismissedKey = "push-dismissed";
const patience = 20_000;

/** @returns {string} What this browser can do, as the page's data-when attributes name it. */
function ability() {
  const agent = navigator.userAgent;
  // An iPad claims to be a Mac, but no Mac has a touch screen.
  const apple = /iPhone|iPad/.test(agent) || (/Macintosh/.test(agent) && navigator.maxTouchPoints > 1);
  const installed = matchMedia("(display-mode: standalone)").matches || /** @type {{standalone?: boolean}} */ (navigator).standalone;
  if (!isSecureContext) return "insecure";
  if (apple && !installed) {
    const [, major = 99, minor = 0] = /(?:Version\/|Phone OS |CPU OS )(\d+)[._](\d+)/.exec(agent) ?? [];
    return +major * 100 + +minor >= 1604 ? "iphone" : "unable";
  }
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) return "unable";
  if (Notification.permission === "denied") return "blocked";
  return Notification.permission === "granted" && document.querySelector("#push[data-subscribed]") ? "on" : "able";
}

let state = ability();
let dismissed = false;
try {
  dismissed = !!localStorage.getItem(dismissedKey);
} catch {
  // Without storage, the offer comes back with the next page.
}

/** @param {string} [failure] */
function show(failure) {
  const box = document.getElementById("push");
  const notice = document.getElementById("push-failure");
  if (!box || !notice) return;
  for (const part of /** @type {NodeListOf<HTMLElement>} */ (box.querySelectorAll("[data-when]"))) {
    part.hidden = !part.dataset.when?.split(" ").includes(state);
  }
  box.hidden = !box.dataset.page && (dismissed || !box.querySelector("[data-when]:not([hidden])"));
  if (failure === undefined) return;
  notice.hidden = !failure;
  notice.textContent = failure;
}

/** @returns {Promise<PushSubscription>} */
async function freshSubscription() {
  await navigator.serviceWorker.register(setup.worker);
  const { pushManager } = await navigator.serviceWorker.ready;
  // An earlier one may have died, or be that of the last person to use this browser.
  await (await pushManager.getSubscription())?.unsubscribe();
  const key = atob(setup.key.replace(/-/g, "+").replace(/_/g, "/"));
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: Uint8Array.from(key, (letter) => letter.charCodeAt(0)) });
}

/** @returns {Promise<string>} Why the server refused it, or "" once it is stored. */
async function store() {
  const body = JSON.stringify(await freshSubscription());
  const answer = await fetch(setup.action, { method: "POST", headers: { "Content-Type": "application/json" }, body });
  return answer.ok ? "" : (await answer.json()).error || setup.failed;
}

/** @returns {Promise<string>} Why it failed, if it did. */
async function subscribe() {
  // Safari asks only as the first thing that a tap does.
  const permission = await Notification.requestPermission();
  if (permission === "denied") state = "refused";
  if (permission !== "granted") return "";
  // A browser that cannot reach its push service may never answer.
  const failure = await Promise.race([store(), new Promise((resolve) => setTimeout(resolve, patience, setup.failed))]);
  if (!failure) state = "on";
  return failure;
}

/** @param {HTMLButtonElement} button */
async function onTap(button) {
  button.disabled = true;
  show("");
  const failure = await subscribe().catch(() => setup.failed);
  button.disabled = false;
  const { page } = document.getElementById("push")?.dataset ?? {};
  if (page && state === "on") return location.replace(page);
  show(failure);
  (/** @type {HTMLElement | null} */ (document.querySelector("#push [tabindex]:not([hidden])")) ?? button).focus();
}

function dismiss() {
  dismissed = true;
  show();
  document.getElementById("prompt")?.focus({ preventScroll: true });
  try {
    localStorage.setItem(dismissedKey, "true");
  } catch {
    // It stays away until the next page.
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("#push [data-subscribe], #push [data-dismiss]");
  if (!(button instanceof HTMLButtonElement) || button.disabled) return;
  if (button.matches("[data-dismiss]")) dismiss();
  else onTap(button);
});
document.addEventListener("quarterdeck:swapped", () => show());
if (state === "iphone") document.getElementById("iphone")?.setAttribute("open", "");
show();

export {};
