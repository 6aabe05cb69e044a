// Loads a page that an outage refused as soon as the server is well again. Nobody stands at a projector to press the button.
const { health = "" } = /** @type {HTMLElement} */ (document.querySelector("[data-health]")).dataset;

async function ask() {
  const answer = await fetch(health).catch(() => {});
  if (answer?.ok) location.reload();
  else askSoon();
}

// A class's phones should not all return at once.
const askSoon = () => setTimeout(ask, 4000 + Math.random() * 2000);
askSoon();

export {};
