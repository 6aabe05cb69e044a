// The pinned packages are installed outside the clone, where Node does not look.
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const require = createRequire(join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "quarterdeck-tools", "package.json"));
/** @param {string} name */
const load = (name) => import(pathToFileURL(require.resolve(name)).href);

export const data = require("@mdn/browser-compat-data");
export const cssTree = require("css-tree");
export const { API } = await load("typescript/sync");
export const { SyntaxKind } = await load("typescript/ast");
