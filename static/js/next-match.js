// Takes a live league's player from the result of one match to the next, whose clock is running.
let shownFor = 0;

const asking = setInterval(async () => {
  const link = document.getElementById("on-with-league");
  if (!link || document.hidden) return;
  // The result stays for a few rounds of asking, so that it can be read.
  if (++shownFor < 3) return;
  const answer = await fetch(link.getAttribute("href") ?? "", { headers: { "HX-Request": "true" } }).catch(() => {});
  const next = answer?.headers.get("HX-Redirect");
  if (next) location.assign(next);
  else if (answer && answer.status !== 204 && answer.status < 500) clearInterval(asking);
}, 3000);

export {};
