// Finds the features that CSS uses.
import { known, lacking, partsOf } from "./support.mjs";
import { cssTree } from "./tools.mjs";

/** @typedef {import("./support.mjs").Use} Use */

/** @type {Map<string, string>} Where the data keeps each function: the place nearest its root. */
const functions = new Map([["var", "css.types.var"], ["rgba", "css.types.color.rgb"], ["linear", "css.types.easing-function.linear-function"]]);
for (let level = ["css.types"]; level.length > 0; ) {
  level = level.flatMap((parent) => partsOf(parent).map((name) => `${parent}.${name}`));
  for (const feature of level) {
    const name = feature.slice(feature.lastIndexOf(".") + 1).toLowerCase();
    if (!functions.has(name)) functions.set(name, feature);
  }
}

/** @param {string} unit */
function unitFeature(unit) {
  if (unit.startsWith("cq")) return "css.types.length.container_query_length_units";
  const size = { d: "dynamic", l: "large", s: "small" }[/^([dls])v/.exec(unit)?.[1]];
  return `css.types.length.${size ? `viewport_percentage_units_${size}` : unit}`;
}

/** Syntax that no single word gives away, as [feature, property, value]. */
const forms = [
  ["css.properties.content.alt_text", /^content$/, /["')]\s*\/\s*["'a]/],
  ["css.properties.text-decoration.includes_thickness", /^text-decoration$/, /(^|\s)[\d.]+[a-z%]/],
  ["css.properties.transition-behavior", /^transition$/, /\ballow-discrete\b/],
  ["css.properties.display.multi-keyword_values", /^display$/, /\w\s+\w/],
  ["css.types.color.rgb.relative_syntax", /./, /\(\s*from\s/],
  ["css.types.gradient.linear-gradient.interpolation_color_space", /./, /gradient\([^,]*\bin\s/],
];

/** @type {(node: any, block: any, use: (feature: string, prefixes?: string[]) => void) => void} */
function declaration(node, block, use) {
  const { name, custom, vendor } = cssTree.property(node.property);
  const twins = block?.children.toArray().map((other) => cssTree.property(other.property ?? "")).filter((other) => other.basename === name);
  const prefixes = twins?.map((twin) => twin.vendor);
  if (!custom && !vendor) use(`css.properties.${name}`, prefixes);
  const value = cssTree.generate(node.value);
  for (const [feature, property, pattern] of forms) if (property.test(name) && pattern.test(value)) use(feature);
  cssTree.walk(node.value, (part) => {
    const features = part.type === "Identifier" ? [`css.properties.${name}.${part.name}`, `css.types.global_keywords.${part.name}`] : [];
    for (const feature of features) if (known(feature)) use(feature, prefixes);
  });
}

/** @type {(node: any, around: any, use: (feature: string, prefixes?: string[]) => void) => void} */
function usesOf(node, around, use) {
  const useKnown = (feature) => known(feature) && use(feature);
  const name = typeof node.name === "string" ? node.name.toLowerCase() : "";
  if (name.startsWith("-")) return;
  if (around.rule && (node.type === "Rule" || node.type === "Atrule")) use("css.selectors.nesting");
  switch (node.type) {
    case "Atrule":
      if (name === "media" && /\bor\b|\(\s*\(|\bnot\s*\(/.test(cssTree.generate(node.prelude))) use("css.at-rules.media.or_syntax");
      return use(`css.at-rules.${name}`);
    case "Declaration":
      if (around.atrule && !around.rule && !around.atrulePrelude) return useKnown(`css.at-rules.${around.atrule.name}.${node.property}`);
      return declaration(node, around.block, use);
    case "Dimension": return useKnown(unitFeature(node.unit.toLowerCase()));
    case "Feature": return node.kind === "media" && use(`css.at-rules.media.${name.replace(/^(min|max)-/, "")}`);
    case "FeatureRange": return node.kind === "media" && use("css.at-rules.media.range_syntax");
    // The rect() of clip is far older than the shape of that name.
    case "Function": return functions.has(name) && around.declaration?.property !== "clip" && use(functions.get(name));
    case "NestingSelector": return use("css.selectors.nesting");
    case "Nth": return node.selector && use("css.selectors.nth-child.of_syntax");
    case "PseudoClassSelector":
    case "PseudoElementSelector": return use(`css.selectors.${name}`);
  }
}

/** @type {(node: any, around?: object) => string[]} The browsers that lack any of what a node uses. */
function lackingAny(node, around = {}) {
  const browsers = [];
  cssTree.walk(node, function (part) {
    usesOf(part, { ...this, ...around }, (feature, prefixes) => browsers.push(...(known(feature) ? lacking(feature, prefixes) : [])));
  });
  // One that has a part of the feature passes a test for it.
  return browsers.filter((browser) => !browser.endsWith("(in part)"));
}

/** @param {any} rule The browsers that never enter an at-rule. */
function keptOutOf(rule) {
  const tests = rule.name === "supports" && !/\b(not|or)\b/.test(cssTree.generate(rule.prelude));
  return tests ? lackingAny(rule.prelude) : [];
}

/**
 * A browser that cannot read a value keeps the one before it. That does not hold
 * with var(), which is read too late.
 * @type {(node: any, block: any) => boolean}
 */
function hasFallback(node, block) {
  if (!block || node.property.startsWith("--") || cssTree.generate(node.value).includes("var(")) return false;
  const all = block.children.toArray();
  return all.slice(0, all.indexOf(node)).some((earlier) => earlier.property === node.property && lackingAny(earlier, { block }).length === 0);
}

/**
 * @param {string} text
 * @param {Use} report
 * @param {"stylesheet" | "declarationList"} context
 */
export function checkStyles(text, report, context = "stylesheet") {
  // The parser gives up on a nested rule that does not start with &.
  const onParseError = (error) => report("css.syntax (a nested rule, or a mistake)", error.line);
  /** @type {string[][]} For each at-rule around the node, the browsers that stay out. */
  const keptOut = [];
  cssTree.walk(cssTree.parse(text, { context, positions: true, parseCustomProperty: true, onParseError }), {
    enter(node) {
      if (node.type === "AtrulePrelude" && this.atrule.name === "supports") return this.skip;
      if (node.type === "Declaration" && hasFallback(node, this.block)) return this.skip;
      usesOf(node, this, (feature, prefixes) => {
        if (lacking(feature, prefixes).some((browser) => !keptOut.flat().includes(browser))) report(feature, node.loc?.start.line ?? 1, prefixes);
      });
      if (node.type === "Atrule") keptOut.push(keptOutOf(node));
    },
    leave: (node) => void (node.type === "Atrule" && keptOut.pop()),
  });
}
