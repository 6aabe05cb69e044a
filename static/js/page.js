// Loaded by every page, before it is drawn.
document.documentElement.classList.add("scripted");
// Moves are played as a film, unless the device asks for less motion.
const calm = matchMedia("(prefers-reduced-motion: reduce)");
(calm.onchange = () => document.documentElement.toggleAttribute("data-films", !calm.matches))();
document.cookie = `zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}; path=/; max-age=31536000; samesite=lax`;

// The choice of a language is kept by now. Left in the address, Back or a copied link would make it again.
const here = new URL(location.href);
if (here.searchParams.has("lang") && !document.querySelector("[data-bare]")) {
  here.searchParams.delete("lang");
  history.replaceState(history.state, "", here);
}

document.addEventListener("click", (event) => {
  const button = event.target instanceof Element && event.target.closest("[data-copy]");
  const field = button && document.getElementById(button.getAttribute("data-copy") ?? "");
  if (!(button && field instanceof HTMLInputElement)) return;
  field.select();
  // Plain HTTP has no clipboard API, and the older command works everywhere.
  const outcome = button.getAttribute(document.execCommand("copy") ? "data-done" : "data-failed");
  for (const place of [button.lastElementChild, document.getElementById("announcer")]) {
    if (place) place.textContent = outcome;
  }
});

// Popovers, for Safari before 17.
if (!("popover" in HTMLElement.prototype)) {
  /** @type {HTMLElement | null} */
  let opener = null;
  const opened = () => document.querySelector("[popover][data-open]");
  const close = () => {
    if (opened()?.contains(document.activeElement)) opener?.focus({ preventScroll: true });
    opened()?.removeAttribute("data-open");
  };
  document.addEventListener("keydown", (event) => event.key === "Escape" && close());
  // A finger on something that cannot be pressed makes no click in iOS.
  document.addEventListener("pointerup", ({ target }) => target instanceof Element && !target.closest("[popover], [popovertarget]") && close());
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("[popovertarget]");
    if (!(button instanceof HTMLElement)) return;
    const popover = document.getElementById(button.getAttribute("popovertarget") ?? "");
    const wasOpen = popover === opened();
    close();
    if (wasOpen) return;
    opener = button;
    popover?.setAttribute("data-open", "");
    /** @type {HTMLElement | null | undefined} */ (popover?.querySelector("[autofocus]"))?.focus({ preventScroll: true });
  });
}

// A page that Back brings out of the browser's memory may be out of date.
addEventListener("pageshow", (event) => event.persisted && location.reload());
// Until then it must not show a shared device's hand.
addEventListener("pagehide", () => document.querySelector("[data-shared]") && (document.documentElement.hidden = true));

// A second tap on the same place is dropped, since another control may be there by now.
const [secondTapPause, secondTapReach, timeToSee, longestBurst] = [450, 24, 300, 1000];
let lastTap = { x: 0, y: 0, at: 0, until: 0, repeats: false, answered: true };
let droppingTap = false;

/** @param {Event} tap A busy page hears of it late. */
const timeOfTap = (tap) => Date.now() - performance.now() + tap.timeStamp;
/** @param {EventTarget | null} target */
const isRepeatable = (target) => target instanceof Element && Boolean(target.closest("[data-repeat], [data-step], [type=button]:not([data-skip], [data-replay]), summary, label, input, select"));
/** @param {MouseEvent} tap The lower bound is for a clock that is set back. */
const isSecondTap = (tap) =>
  timeOfTap(tap) < lastTap.until && timeOfTap(tap) > lastTap.at - secondTapPause &&
  Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < secondTapReach &&
  !(lastTap.repeats && isRepeatable(tap.target));

// However late a tap is answered, it takes a moment to see that.
function tapAnswered() {
  if (!lastTap.answered && Date.now() - lastTap.at < 5000) lastTap.until = Math.max(lastTap.until, lastTap.at + secondTapPause, Date.now() + timeToSee);
  lastTap.answered = true;
}

addEventListener("pointerdown", (event) => {
  droppingTap = isSecondTap(event);
  if (droppingTap) event.preventDefault();
}, true);

addEventListener("click", (event) => {
  const { x, y, target } = event;
  // A click from a key or a script has no detail.
  if (!(event.detail && event.isTrusted && target instanceof Element)) return;
  const at = timeOfTap(event);
  if (droppingTap || isSecondTap(event)) {
    event.preventDefault();
    event.stopPropagation();
    lastTap.until = Math.max(lastTap.until, Math.min(at + secondTapPause, lastTap.at + longestBurst));
  } else {
    const until = target.closest("a, button") ? at + secondTapPause : 0;
    lastTap = { x, y, at, until, repeats: isRepeatable(target), answered: false };
  }
  droppingTap = false;
}, true);

document.addEventListener("quarterdeck:swapped", tapAnswered);
// The answer may be a new page.
addEventListener("pagehide", () => (sessionStorage.tap = JSON.stringify(lastTap)));
lastTap = JSON.parse(sessionStorage.tap ?? "null") ?? lastTap;
tapAnswered();
