// Says which of the oldest supported browsers lack a feature. A feature is a path
// in MDN's compatibility data, such as "css.types.color.color-mix".
import { readFileSync } from "node:fs";
import { data } from "./tools.mjs";

/** @typedef {(feature: string, line: number, prefixes?: string[]) => void} Use tells of a feature's use, and any prefixed twins */

const floor = [...readFileSync(new URL("../browserslist", import.meta.url), "utf8").matchAll(/^(\w+) >= ([\d.]+)$/gm)]
  .map(([, browser, version]) => ({ browser: browser === "ios_saf" ? "safari_ios" : browser, version }));

/** @param {string} feature */
const entry = (feature) => feature.split(".").reduce((node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined), data);

/** @param {string} feature */
export const known = (feature) => Boolean(entry(feature)?.__compat);

/** @param {string} feature */
export const partsOf = (feature) => Object.keys(entry(feature) ?? {}).filter((key) => key !== "__compat");

/** @type {(version: string | false | undefined, oldest: string) => boolean} */
const reached = (version, oldest) => /^≤?\d/.test(version || "") && `${version}`.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;

/**
 * Names the browsers that lack a feature, or have only part of it.
 * @param {string} feature
 * @param {string[]} prefixes with which it is also written
 */
export function lacking(feature, prefixes = []) {
  if (!known(feature)) return ["the compatibility data"];
  return floor.flatMap(({ browser, version }) => {
    const ways = [entry(feature).__compat.support[browser] ?? []].flat().filter((way) =>
      reached(way.version_added, version) && !reached(way.version_removed, version) &&
      !way.flags && !way.alternative_name && (!way.prefix || prefixes.includes(way.prefix)));
    if (ways.some((way) => !way.partial_implementation)) return [];
    return [`${data.browsers[browser].name} ${version}${ways.length > 0 ? " (in part)" : ""}`];
  });
}

/** @type {(feature: string, browser: string) => boolean} Whether a browser has a feature now, and had none of it at the floor. */
export function cameLater(feature, browser) {
  const { version } = floor.find((oldest) => oldest.browser === browser);
  const added = [entry(feature).__compat?.support[browser] ?? []].flat().filter((way) => !way.prefix && !way.alternative_name).map((way) => way.version_added);
  return added.some(Boolean) && !added.some((since) => reached(since, version));
}
