// Makes whole boards of the patches that the server sends. internal/patchwork describes them.
/** @type {Map<string, {html: string, word: string}>} The last few boards by id, oldest first. An answer and its push may come in either order. */
const boards = new Map();
let latest = "";

/** @param {string} text gives nothing if it is a patch to a board that we lack. */
function whole(text) {
  const end = /(?:<meta [^>]* data-base="(\w+)">)?<!--(\w+) ([^<>]*)-->$/.exec(text);
  if (!end) return text;
  const [, base, id, word] = end;
  const earlier = boards.get(base);
  const pieces = (earlier?.word ? earlier.html.split(earlier.word).join(word) : earlier?.html)?.split(/(?=<(?!\/))/);
  if (base && !pieces) return void document.dispatchEvent(new CustomEvent("quarterdeck:lost"));
  let html = text.slice(0, end.index);
  if (pieces) html = html.replace(/<!(\d+)\+(\d+)>/g, (_, from, count) => pieces.slice(+from, +from + +count).join(""));
  boards.delete(id);
  boards.set((latest = id), { html, word });
  if (boards.size > 8) boards.delete([...boards.keys()][0]);
  return html;
}

document.addEventListener("quarterdeck:heard", ({ detail }) => {
  const html = whole(detail);
  if (html) document.dispatchEvent(new CustomEvent("quarterdeck:pushed", { detail: html }));
});

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => ctx.request && (ctx.request.headers["Quarterdeck-Board"] = latest || "none"));

document.addEventListener("htmx:after:request", (event) => {
  const { ctx } = event.detail;
  if ((ctx.text = whole(ctx.text ?? "")) === undefined) event.preventDefault();
});

export {};
