// At a game night: tells the host that we are here, and goes where the host or the page says.
let leaving = 0;

function follow() {
  const link = document.querySelector("a[data-go]");
  if (link instanceof HTMLAnchorElement && !document.querySelector("[data-filming]")) leaving ||= setTimeout(() => location.replace(link.href), Number(link.dataset.go) * 1000);
}

// The time to read a result starts once its last move has played.
document.addEventListener("quarterdeck:scene", () => {
  clearTimeout(leaving);
  leaving = 0;
});
document.addEventListener("quarterdeck:settled", follow);
document.addEventListener("quarterdeck:swapped", follow);
follow();

const { presence = "", stay } = /** @type {HTMLElement} */ (document.querySelector("[data-presence]")).dataset;
// Each open page follows a new call once. One that is opened later, such as the rules, is left alone.
let answered = localStorage.call;
let language = "";

// A stream can stay open long after its phone has died, so the page itself speaks up.
async function report() {
  const answer = await fetch(presence, { method: "POST" }).catch(() => {});
  if (!answer?.ok || stay) return;
  const { key, address, awaited, lang = language, message = "" } = Object.fromEntries(new URLSearchParams(answer.headers.get("Quarterdeck-Call") ?? ""));
  if (lang !== (language ||= lang)) location.reload();
  const hail = document.getElementById("night-message");
  if (hail && hail.textContent !== message) hail.textContent = message;
  document.getElementById("to-night")?.classList.toggle("awaited", awaited === "true");
  if (!key || key === answered) return;
  localStorage.call = answered = key;
  if (address !== location.pathname) location.assign(address);
}

setInterval(report, 3000);
document.addEventListener("visibilitychange", report);
report();

export {};
