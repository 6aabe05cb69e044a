// Moves a review's progress bar, and shows the review once it is done.
const bar = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));

async function poll() {
  const response = await fetch(location.href).catch(() => null);
  const page = new DOMParser().parseFromString((await response?.text()) ?? "", "text/html");
  const fresh = page.querySelector("progress");
  if (response && !fresh) return location.reload();
  // Several servers may each be at a different point.
  bar.value = Math.max(bar.value, fresh?.value ?? 0);
  setTimeout(poll, 400);
}

setTimeout(poll, 400);

export {};
