// Loaded by every page, before it is drawn.
document.documentElement.classList.add("scripted");

document.addEventListener("click", (event) => {
  const button = event.target instanceof Element && event.target.closest("[data-copy]");
  const field = button && document.getElementById(button.getAttribute("data-copy") ?? "");
  if (!(button && field instanceof HTMLInputElement)) return;
  field.select();
  // Plain HTTP has no clipboard API, and the older command works everywhere.
  const outcome = document.execCommand("copy") ? "Copied" : "Now copy it";
  for (const place of [button.lastElementChild, document.getElementById("announcer")]) {
    if (place) place.textContent = outcome;
  }
});

// A page that Back brings out of the browser's memory may be out of date.
addEventListener("pageshow", (event) => event.persisted && location.reload());
