// Prints, as JSON, the classes and members that Safari has gained since the oldest
// version that we support. The tests take them away from WebKit.
import { cameLater, partsOf } from "./support.mjs";

const newer = ["api", "javascript.builtins"].flatMap((root) => partsOf(root).flatMap((owner) =>
  [owner, ...partsOf(`${root}.${owner}`).filter((member) => member !== owner).map((member) => `${owner}.${member}`)]
    .filter((name) => cameLater(`${root}.${name}`, "safari"))));

console.log(JSON.stringify(newer.map((name) => name.replace(/_static$/, ""))));
