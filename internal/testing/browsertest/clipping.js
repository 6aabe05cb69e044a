// An expression: the function that lists the text that a reader cannot see whole.
async () => {
  await document.fonts.ready;
  const slack = 1;
  // Nobody expects a box of a few lines to scroll.
  const leastScroller = 100;
  const controls = "a, button, summary, label, li, td, th, [role=tab]";
  const found = new Set();

  /** @type {Map<Element, {style: CSSStyleDeclaration, box: DOMRect}>} */
  const measured = new Map();
  /** @param {Element} element */
  const measure = (element) => {
    if (!measured.has(element)) measured.set(element, { style: getComputedStyle(element), box: element.getBoundingClientRect() });
    return measured.get(element);
  };
  /** @param {Element} element */
  const name = (element) => element.localName + (element.id ? "#" + element.id : [...element.classList].slice(0, 2).map((c) => "." + c).join(""));
  /** @param {string} text @param {string} fault */
  const report = (text, fault) => found.add(`"${text.trim().replace(/\s+/g, " ").slice(0, 40)}" ${fault}`);
  /** @param {Element} element */
  const shown = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && !element.closest(".sr-only:not(:focus)");
  /** @param {DOMRect} line @param {DOMRect} box */
  const tooWide = (line, box) => line.left < box.left - slack || line.right > box.right + slack;
  /** A font's box is taller than its letters. @param {DOMRect} line @param {DOMRect} box */
  const tooTall = (line, box) => line.top + line.height / 4 < box.top - slack || line.bottom - line.height / 5 > box.bottom + slack;
  /** @param {DOMRect} line @param {DOMRect} box */
  const centredIn = (line, box) => Math.abs(line.left + line.right - box.left - box.right) < box.width && Math.abs(line.top + line.bottom - box.top - box.bottom) < box.height;
  /** @param {CSSStyleDeclaration} style */
  const painted = (style) => style.backgroundColor != "rgba(0, 0, 0, 0)" || style.backgroundImage != "none" || style.borderLeftWidth != "0px";

  /** What is wrong with these lines of an element's text, if anything. @param {Element} holder @param {DOMRect[]} lines */
  function faultInPage(holder, lines) {
    // Text that is placed by hand may leave a box, and text that scrolls may be out of sight.
    let placed = false, across = true, down = true;
    for (let element = holder; element != document.body && element instanceof HTMLElement; element = element.parentElement) {
      const { style, box } = measure(element);
      if (style.display == "inline" || style.display == "contents") continue;
      if (box.width <= 1 && style.overflowX == "hidden") return "";
      across &&= !/auto|scroll/.test(style.overflowX);
      down &&= !/auto|scroll/.test(style.overflowY) || box.height < leastScroller;
      const wide = across && lines.some((line) => tooWide(line, box)), tall = down && lines.some((line) => tooTall(line, box));
      if ((wide && style.overflowX != "visible") || (tall && style.overflowY != "visible")) return `is cut by ${name(element)}`;
      if ((wide || tall) && !placed && (painted(style) || element.matches(controls))) return `spills out of ${name(element)}`;
      if (style.position == "fixed") break;
      placed ||= style.position == "absolute";
    }
    return across && lines.some((line) => line.left < -slack || line.right > innerWidth + slack) ? "is off the side of the screen" : "";
  }

  /** A label's shape is the last filled one that was drawn under its middle, in its group. @param {SVGTextElement} text */
  function faultInChart(text) {
    const line = measure(text).box, chart = text.ownerSVGElement;
    for (let shape = text.previousElementSibling; shape; shape = shape.previousElementSibling) {
      if (!shape.matches("rect, circle, ellipse, path, polygon")) continue;
      const { style, box } = measure(shape);
      if (style.fill == "none" || !centredIn(line, box)) continue;
      if (tooWide(line, box) || tooTall(line, box)) return `leaves its ${name(shape)}`;
      break;
    }
    // The reader of a map that pans can bring any label into sight.
    const pans = measure(chart).style.touchAction == "none";
    const { box } = measure(chart);
    return !pans && (tooWide(line, box) || tooTall(line, box)) ? "leaves its chart" : "";
  }

  const range = document.createRange(), walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode, holder = node.parentElement;
    if (!node.textContent.trim() || holder.closest("textarea, select") || !shown(holder)) continue;
    // Spaces may hang past the end of a line.
    range.setStart(node, node.textContent.search(/\S/));
    range.setEnd(node, node.textContent.trimEnd().length);
    const lines = [...range.getClientRects()].filter((line) => line.width > 0 && line.height > 0);
    if (lines.length == 0) continue;
    const label = holder.closest("text");
    const fault = label ? faultInChart(label) : faultInPage(holder, lines);
    if (fault) report(node.textContent, fault);
  }

  // A field's own words have no boxes to measure.
  const ruler = document.createElement("canvas").getContext("2d");
  for (const field of document.querySelectorAll("select, input:placeholder-shown")) {
    if (!shown(field)) continue;
    const { style } = measure(field), arrow = field.localName == "select" ? 16 : 0;
    const words = field.placeholder ?? field.selectedOptions[0]?.label ?? "";
    ruler.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const room = field.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight) - arrow;
    if (ruler.measureText(words).width > room + slack) report(words, `is cut by ${name(field)}`);
  }
  return [...found];
}
