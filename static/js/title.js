// Keeps the tab's count of waiting matches true.
const page = /** @type {Record<string, string>} */ (document.querySelector("title")?.dataset);

function show() {
  const { title = page.plain, turn } = document.getElementById("board")?.dataset ?? {};
  const count = +page.others + +(turn === "true");
  document.title = count ? page.pattern.replace("#", `${count}`).replace("@", () => title) : title;
}

// A part stays as it is while one of its links has the focus.
async function renewLists() {
  const text = await fetch(location.href).then((answer) => answer.text(), () => "");
  const fresh = new DOMParser().parseFromString(text, "text/html");
  for (const part of document.querySelectorAll("[data-lists-matches]:not(:has(a:focus))")) {
    const next = fresh.getElementById(part.id);
    const focused = part.matches(":focus-within");
    next?.querySelector("details")?.toggleAttribute("open", !!part.querySelector("[open]"));
    if (!next || next.isEqualNode(part)) continue;
    part.replaceWith(next);
    if (focused) next.querySelector("summary")?.focus({ preventScroll: true });
  }
}

/**
 * @param {boolean} [returning] The reader has only just come back, so a reload takes nothing from under their hands.
 * @param {boolean} [glance] Only a new count is worth renewing the lists for.
 */
async function ask(returning, glance) {
  const others = await fetch(page.source).then((answer) => answer.json()).catch(() => {});
  if (!(others >= 0) || (glance && others == page.others)) return;
  // A match may end or get a message while the count stays the same.
  if ("lists" in page && others != page.others && (returning || document.hidden)) location.reload();
  else if ("lists" in page && !document.hidden) renewLists();
  page.others = others;
  show();
}

setInterval(ask, 60_000);
// A live challenge should not wait a minute to be seen.
if ("lists" in page) setInterval(() => document.hidden || ask(false, true), 7000);
document.addEventListener("visibilitychange", () => document.hidden || ask(true));
document.addEventListener("quarterdeck:swapped", show);

export {};
