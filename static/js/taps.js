// Answers a tap at once: with a board that the server drew ahead, or else with a mark on what was tapped.
const table = /** @type {HTMLElement} */ (document.getElementById("table"));
const inPlace = { target: table, swap: "innerMorph" };
const board = () => /** @type {HTMLElement} */ (document.getElementById("board"));
const standing = () => ["picks", "stamp", "held"].map((name) => board().dataset[name]).join();

/** @type {Promise<{pieces: string[], texts: Record<string, number[][]>} | void> | undefined} */
let ahead;
let aheadOf = "";

function lookAhead() {
  if (aheadOf === standing() || document.hidden) return;
  const address = board().dataset.picks;
  aheadOf = standing();
  ahead = address ? fetch(address, { headers: { "HX-Request": "true" } }).then((answer) => answer.json()).catch(() => {}) : undefined;
}

/** @param {string} address */
async function drawnAhead(address) {
  // On a stalled line, a new request may do better.
  const picks = await Promise.race([ahead, /** @type {Promise<void>} */ (new Promise((resolve) => setTimeout(resolve, 1500)))]);
  const parsed = document.createElement("template");
  parsed.innerHTML = picks?.texts?.[address]?.flatMap((run) => picks.pieces.slice(...run)).join("") ?? "";
  const next = parsed.content.querySelector("div");
  if (!next || next.dataset.stamp !== board().dataset.stamp || table.hasAttribute("aria-busy")) return;
  // It holds only the parts that a pick changes.
  next.replaceChildren(...[...board().children].map((part) => next.children.namedItem(part.id) ?? part.cloneNode(true)));
  // The content security policy forbids reading back what scripts have styled.
  for (const styled of next.querySelectorAll("[style]")) styled.removeAttribute("style");
  return next.outerHTML;
}

/** @param {Element | null} [control] */
function mark(control) {
  table.querySelector("[data-taken]")?.removeAttribute("data-taken");
  control?.setAttribute("data-taken", "");
}

table.addEventListener("click", async (event) => {
  const link = event.target instanceof Element && event.target.closest("a[data-pick]");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  mark(link);
  const address = link.getAttribute("href") ?? "";
  const text = ahead && (await drawnAhead(address));
  if (text) htmx.swap({ ...inPlace, text, sourceElement: table });
  else htmx.ajax("GET", address, { ...inPlace, source: table });
});

// A form that only downloads a file gets no answer that would clear its mark.
table.addEventListener("submit", ({ submitter }) => mark(submitter?.closest("[method=post]") && submitter), true);
document.addEventListener("htmx:finally:request", () => table.hasAttribute("aria-busy") || mark());
document.addEventListener("quarterdeck:swapped", lookAhead);
document.addEventListener("visibilitychange", lookAhead);
lookAhead();

export {};
