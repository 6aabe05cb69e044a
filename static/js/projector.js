// Sets the projector's names as large as they can be with all of them whole.
const [largest, smallest, step] = [1.3, 0.5, 0.04];
let fitted = "";

/** @param {Element} box */
const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

function fit() {
  const boxes = [...document.querySelectorAll("[data-fit]")];
  const names = [...document.querySelectorAll("#board bdi")].map((name) => name.textContent);
  const content = [boxes[0]?.className, boxes[0]?.clientHeight, names].join();
  if (content === fitted && !boxes.some(overflows)) return;
  fitted = content;
  for (let size = largest; size >= smallest; size -= step) {
    document.documentElement.style.setProperty("--fit", `${size}`);
    if (!boxes.some(overflows)) return;
  }
}

function fitAfresh() {
  fitted = "";
  fit();
}

document.addEventListener("quarterdeck:swapped", fit);
addEventListener("resize", fitAfresh);
// A game's styles and the font arrive after the board.
document.addEventListener("load", (event) => event.target instanceof HTMLLinkElement && fitAfresh(), true);
document.fonts.load("700 1em Grenze").then(fitAfresh, fitAfresh);
fit();

export {};
