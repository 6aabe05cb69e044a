// Finds the features that templates, pictures and motions use.
import { checkStyles } from "./styles.mjs";
import { known } from "./support.mjs";

/** @typedef {import("./support.mjs").Use} Use */

/** @type {(text: string, index: number) => number} */
const lineAt = (text, index) => text.slice(0, index).split("\n").length;

/** @type {(text: string, index: number, report: Use) => Use} Reports lines of a piece that starts at the index. */
const from = (text, index, report) => (feature, line, prefixes) => report(feature, lineAt(text, index) + line - 1, prefixes);

/**
 * Reads a tag's attributes as [name, fixed value], those inside templ's conditions included.
 * @param {string} rest what follows the element's name
 */
function attributes(rest) {
  const found = [];
  let depth = 0;
  for (const [token, name, value] of rest.matchAll(/\bif .*\{$|\} else.*\{$|([\w:-]+)\??(?:="([^"]*)")?|"(?:\\.|[^"\\\n])*"|[{}>]/gm)) {
    if (token === ">" && depth === 0) break;
    if (token === "{") depth++;
    if (token === "}") depth = Math.max(0, depth - 1);
    if (name && depth === 0) found.push([name, value]);
  }
  return found;
}

/** @type {(text: string, report: Use) => void} */
export function checkMarkup(text, report) {
  for (const { 0: start, 1: element, index } of text.matchAll(/<([a-zA-Z][\w-]*)(?=[\s/>])/g)) {
    const here = from(text, index, report);
    const homes = [`html.elements.${element}`, `svg.elements.${element}`].filter(known);
    if (homes.length === 0) continue;
    here(homes[0], 1);
    const [language] = homes[0].split(".");
    for (const [name, value] of attributes(text.slice(index + start.length))) {
      const attribute = [`${homes[0]}.${name}`, `${language}.global_attributes.${name}`].find(known);
      if (attribute) here(attribute, 1);
      for (const form of [`${attribute}.${value}`, `${homes[0]}.${name}_${value}`]) if (known(form)) here(form, 1);
      if (/^context-(fill|stroke)$/.test(value)) here(`svg.global_attributes.fill.context-fill`, 1);
      if (name === "style" && value) checkStyles(value, here, "declarationList");
    }
  }
  for (const { 1: sheet, index } of text.matchAll(/<style[^>]*>(.*?)<\/style>/gs)) checkStyles(sheet, from(text, index, report));
}

/**
 * Reads the attributes and keyframes that Go code writes as literals.
 * @type {(text: string, report: Use) => void}
 */
export function checkGo(text, report) {
  for (const { 1: list, index } of text.matchAll(/templ\.Attributes\{([^}]*)/g)) {
    for (const [, name] of list.matchAll(/"([\w-]+)":/g)) if (known(`html.global_attributes.${name}`)) report(`html.global_attributes.${name}`, lineAt(text, index));
  }
  if (!/\b(Keyframe|Motion)\b/.test(text)) return;
  for (const { 1: key, 2: value = "0", index } of text.matchAll(/("[a-zA-Z]+"|\bEasing)(?::|\] =) +(?:"([^"%]*)")?/g)) {
    const name = key.replaceAll('"', "").replace(/^easing$/i, "animationTimingFunction").replace(/[A-Z]/g, "-$&").toLowerCase();
    // A keyframe's offset is its place in time, and not the CSS property.
    if (name !== "offset" && known(`css.properties.${name}`)) checkStyles(`${name}: ${value}`, from(text, index, report), "declarationList");
  }
}
