// At a game night: goes where the page says, tells the host we are here, and counts up waits.
let leaving = 0;
let shownAt = Date.now();

function follow() {
  shownAt = Date.now();
  const link = document.querySelector("a[data-go]");
  if (link instanceof HTMLAnchorElement) leaving ||= setTimeout(() => location.replace(link.href), Number(link.dataset.go) * 1000);
}

document.addEventListener("quarterdeck:swapped", follow);
follow();

// A stream can stay open long after its phone has died, so the page itself speaks up.
const presence = document.querySelector("[data-presence]")?.getAttribute("data-presence");
if (presence) setInterval(() => navigator.sendBeacon(presence), 7000);

setInterval(() => {
  for (const wait of document.querySelectorAll("[data-waited]")) {
    const seconds = Number(wait.getAttribute("data-waited")) + Math.floor((Date.now() - shownAt) / 1000);
    wait.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }
}, 1000);

export {};
