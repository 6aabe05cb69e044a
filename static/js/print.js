// Opens the browser's print dialog from a rules card or a lesson plan.
const button = /** @type {HTMLButtonElement} */ (document.getElementById("print"));

button.addEventListener("click", () => window.print());

export {};
