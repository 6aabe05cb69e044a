// Sets the projector's names as large as they can be with all of them whole, and plays each table's moves.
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

/** @type {WeakMap<Element, string>} The motions that each chart had when it was last drawn. */
const drawn = new WeakMap();

// Any table's move redraws the whole wall, so a chart plays only motions that are new to it.
function playMoves() {
  for (const chart of document.querySelectorAll(".wall-chart")) {
    const movers = [...chart.querySelectorAll("[data-motion]")];
    const motions = movers.map((mover) => mover.getAttribute("data-motion") ?? "[]");
    const earlier = drawn.get(chart) ?? motions.join();
    drawn.set(chart, motions.join());
    if (earlier === motions.join() || !document.documentElement.hasAttribute("data-films")) continue;
    for (const motion of chart.getAnimations({ subtree: true })) if (motion.id === "move") motion.cancel();
    for (const [i, mover] of movers.entries()) {
      for (const { frames, ...timing } of JSON.parse(motions[i]).reverse()) mover.animate(frames, { ...timing, id: "move", fill: "backwards" });
    }
  }
}

document.addEventListener("quarterdeck:swapped", fit);
document.addEventListener("quarterdeck:swapped", playMoves);
addEventListener("resize", fitAfresh);
// A game's styles and the font arrive after the board.
document.addEventListener("load", (event) => event.target instanceof HTMLLinkElement && fitAfresh(), true);
document.fonts.load("700 1em Grenze").then(fitAfresh, fitAfresh);
fit();
playMoves();

export {};
