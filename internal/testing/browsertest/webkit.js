// Runs in WebKit before a page's own scripts, and is given the names of what to take away.
(newer) => {
  // WebDriver cannot read the console. The request waits, so the test hears before it goes on.
  const report = (fault) => {
    const request = new XMLHttpRequest();
    request.open("POST", "/browsertest/fault", false);
    request.send(String(fault));
  };
  addEventListener("error", (event) => report(event.message ? `${event.message} (${event.filename}:${event.lineno})` : `cannot load ${event.target.outerHTML}`), true);
  addEventListener("unhandledrejection", (event) => report(`${event.reason}\n${event.reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) => report(`a breach of ${event.violatedDirective}`));
  console.error = (...words) => report(words.join(" "));

  // Page.Tap needs checkVisibility.
  for (const name of newer.filter((name) => name !== "Element.checkVisibility")) {
    const [owner, member] = name.split(".");
    if (!member) delete window[owner];
    else for (const holder of [window[owner], window[owner]?.prototype, owner === "Window" && window]) if (holder) delete holder[member];
  }
}
