// Counts up how long each table has waited.
let shownAt = Date.now();

document.addEventListener("quarterdeck:swapped", () => (shownAt = Date.now()));

setInterval(() => {
  for (const wait of document.querySelectorAll("[data-waited]")) {
    const seconds = Number(wait.getAttribute("data-waited")) + Math.floor((Date.now() - shownAt) / 1000);
    wait.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }
}, 1000);

export {};
