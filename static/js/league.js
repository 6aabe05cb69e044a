// Keeps a league's page up to date, and takes a player to a live match that has just begun.

/** @param {Document} page */
const facts = (page) => page.getElementById("league")?.dataset ?? {};

/** @param {Document} page */
const liveMatch = (page) => page.querySelector("[data-own-match][data-live]")?.getAttribute("href");

async function renew() {
  const { source = "", status } = facts(document);
  const answer = await fetch(source).catch(() => {});
  if (answer?.status === 404) return location.reload();
  if (answer?.status !== 200) return;
  const fresh = new DOMParser().parseFromString(await answer.text(), "text/html");
  const next = liveMatch(fresh);
  if (next && next !== liveMatch(document)) return location.assign(next);
  if (facts(fresh).status !== status) return location.replace(source.split("?")[0]);
  for (const part of document.querySelectorAll("[data-renews]")) {
    const renewed = fresh.getElementById(part.id);
    if (!renewed || renewed.isEqualNode(part)) continue;
    const stops = "a, button, [tabindex]";
    const focused = [...part.querySelectorAll(stops)].indexOf(/** @type {Element} */ (document.activeElement));
    const scrolled = part.querySelector("#bracket")?.scrollLeft ?? 0;
    part.replaceWith(renewed);
    renewed.querySelector("#bracket")?.scrollTo(scrolled, 0);
    /** @type {HTMLElement | undefined} */ (renewed.querySelectorAll(stops)[focused])?.focus({ preventScroll: true });
  }
}

setInterval(() => document.hidden || renew(), 3000);
document.addEventListener("visibilitychange", () => document.hidden || renew());

export {};
