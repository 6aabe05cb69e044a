// Keeps the tab's count of waiting matches true.
const page = /** @type {Record<string, string>} */ (document.querySelector("title")?.dataset);

function show() {
  const { title = page.plain, turn } = document.getElementById("board")?.dataset ?? {};
  const count = +page.others + +(turn === "true");
  document.title = count ? page.pattern.replace("#", `${count}`).replace("@", () => title) : title;
}

// A part that has the focus stays as it is.
async function renewLists() {
  const text = await fetch(location.href).then((answer) => answer.text(), () => "");
  const fresh = new DOMParser().parseFromString(text, "text/html");
  for (const part of document.querySelectorAll("[data-lists-matches]:not(:focus-within)")) part.replaceWith(fresh.getElementById(part.id) ?? part);
}

/** @param {boolean} [returning] The reader has only just come back, so a reload takes nothing from under their hands. */
async function ask(returning) {
  const others = await fetch(page.source).then((answer) => answer.json(), () => {});
  if (!(others >= 0) || others == page.others) return;
  if ("lists" in page) returning || document.hidden ? location.reload() : renewLists();
  page.others = others;
  show();
}

setInterval(ask, 60_000);
document.addEventListener("visibilitychange", () => document.hidden || ask(true));
document.addEventListener("quarterdeck:swapped", show);

export {};
