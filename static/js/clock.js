// Runs countdowns on the server's table clock, whatever this device's own says.
let offset = Number(document.getElementById("table")?.dataset.now) - Date.now();
const { days = "", hours = "" } = document.getElementById("connection")?.dataset ?? {};

/** @param {number} seconds */
function face(seconds) {
  if (seconds >= 172_800) return days.replace("#", `${Math.round(seconds / 86_400)}`);
  if (seconds >= 6000) return hours.replace("#", `${Math.round(seconds / 3600)}`);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function tick() {
  for (const clock of document.querySelectorAll("[data-ends]")) {
    const seconds = Math.max(0, Math.round((Number(clock.getAttribute("data-ends")) - Date.now() - offset) / 1000));
    if (clock.textContent !== face(seconds)) clock.textContent = face(seconds);
    clock.classList.toggle("countdown-short", seconds <= 10);
  }
}

document.addEventListener("quarterdeck:time", (event) => (offset = event.detail - Date.now()));
document.addEventListener("quarterdeck:swapped", tick);
setInterval(tick, 500);

export {};
