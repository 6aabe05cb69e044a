// Fails if anything that we send to browsers needs a newer one than ../browserslist
// names. Start it with `make floor`. Given a folder, it checks that one's static and views.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { exceptions } from "./exceptions.mjs";
import { checkGo, checkMarkup } from "./markup.mjs";
import { checkScripts } from "./scripts.mjs";
import { checkStyles } from "./styles.mjs";
import { lacking } from "./support.mjs";

const root = resolve(process.argv[2] ?? ".");
// views/styles is checked as it is built, in static/app.css, and a mail is not read in a browser.
const leftOut = /^views\/(styles|mail)\/|_(templ|test)\.go$/;

/** @type {(folder: string) => string[]} */
const filesIn = (folder) => readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name)));

const faults = new Set();
const used = new Set();

/** @type {(name: string, feature: string) => boolean} An exception holds for a feature's parts too. */
const covers = (name, feature) => `${feature}.`.startsWith(`${name}.`);

/** @type {(path: string) => import("./support.mjs").Use} */
const reporter = (path) => (feature, line, prefixes) => {
  const file = relative(root, path);
  const browsers = lacking(feature, prefixes);
  if (browsers.length === 0) return;
  if (exceptions.some(({ features, files = [file] }) => features.some((name) => covers(name, feature)) && files.includes(file))) used.add(feature);
  else faults.add(`${file}:${line}: ${feature} is not in ${browsers.join(", ")}`);
};

const paths = ["static", "views"].flatMap((folder) => filesIn(join(root, folder))).filter((path) => !leftOut.test(relative(root, path)));
for (const path of paths) {
  for (const [kind, check] of [[/\.css$/, checkStyles], [/\.(templ|svg)$/, checkMarkup], [/\.(templ|go)$/, checkGo]]) {
    if (kind.test(path)) check(readFileSync(path, "utf8"), reporter(path));
  }
}
checkScripts(paths.filter((path) => /\.(js|d\.ts)$/.test(path)), reporter);

if (faults.size > 0) faults.add("Use something older, or give it a fallback and say which in .ci/floor/exceptions.mjs.");
for (const name of process.argv[2] ? [] : exceptions.flatMap(({ features }) => features)) {
  if (![...used].some((feature) => covers(name, feature))) faults.add(`.ci/floor/exceptions.mjs: nothing needs the exception for ${name}`);
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.size > 0 ? 1 : 0;
