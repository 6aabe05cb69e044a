// Lifts the chat into view, and tells the server when its messages have been seen.
const { dataset } = document.documentElement;
let timer = 0;

/** @param {boolean} open */
function lift(open) {
  document.documentElement.toggleAttribute("data-talking", open);
  document.getElementById("talk-button")?.setAttribute("aria-expanded", `${open}`);
  watch();
}

// Messages count as read once their end has stayed on the screen for a moment.
function watch() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    const { unread, hear = "" } = document.getElementById("chat")?.dataset ?? {};
    const end = document.getElementById("chat-lines")?.getBoundingClientRect().bottom ?? 0;
    if (!unread || document.hidden || end <= 0 || end > innerHeight) return;
    fetch(hear, { method: "POST", body: new URLSearchParams({ stamp: unread }), keepalive: true }).catch(watch);
  }, "talking" in dataset ? 200 : 1500);
}

// A phrase closes it, and so does a tap anywhere else.
document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target.closest("#talk-button")) lift(!("talking" in dataset));
  else if (!target.closest("#chat") || target.closest("[name=phrase]")) lift(false);
});
addEventListener("keydown", ({ key }) => key === "Escape" && lift(false));
addEventListener("focusin", ({ target }) => target instanceof Element && target.matches("a, button") && !target.closest("#chat, #talk") && lift(false));
document.addEventListener("quarterdeck:swapped", () => lift("talking" in dataset));
document.addEventListener("visibilitychange", watch);
addEventListener("scroll", watch);
watch();

export {};
