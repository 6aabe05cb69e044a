// Finds the features that scripts use. TypeScript says whose member each name is.
import { known, lacking, partsOf } from "./support.mjs";
import { API, SyntaxKind as Kind } from "./tools.mjs";

/** @typedef {import("./support.mjs").Use} Use */

const syntax = new Map([
  [Kind.ClassStaticBlockDeclaration, "javascript.classes.static.initialization_blocks"],
  [Kind.ImportAttributes, "javascript.statements.import.import_attributes"],
]);

const patterns = [
  [/\(\?<[=!]/, "javascript.regular_expressions.lookbehind_assertion"],
  [/\(\?[ims-]+:/, "javascript.regular_expressions.modifier"],
];

const bracketed = (node) => node.getText().startsWith("(") || Boolean(node.forEachChild(bracketed));

/** @param {string} name an interface of TypeScript's, which the data may know by a shorter name */
function homesOf(name) {
  const plain = name.replace(/^Readonly|Constructor$/g, "").replace(/^IteratorObject$/, "Iterator").replace(/^\w+\d+(Clamped)?Array$/, "TypedArray");
  return [`javascript.builtins.${plain}`, `javascript.builtins.Intl.${plain}`, `api.${name}`];
}

/** @type {Map<string, string[]>} The members of each name, in all that the oldest browsers have. */
const namesakes = new Map();
for (const home of ["api", "javascript.builtins"].flatMap((root) => partsOf(root).map((name) => `${root}.${name}`))) {
  if (lacking(home).length > 0) continue;
  for (const member of partsOf(home).filter((part) => known(`${home}.${part}`))) {
    const name = member.replace(/_static$/, "");
    namesakes.set(name, [...(namesakes.get(name) ?? []), `${home}.${member}`]);
  }
}

/** @type {(program: any, file: any, report: Use) => void} */
function checkScript(program, file, report) {
  const { checker } = program.getProject();
  const builtIn = (symbol) => symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path));

  /** The names of a type's interfaces, nearest first. */
  function lineage(type) {
    if (type.isUnionType() || type.isIntersectionType()) return type.getTypes().flatMap(lineage);
    const symbol = checker.getApparentType(type)?.getSymbol();
    const declared = symbol && checker.getDeclaredTypeOfSymbol(symbol);
    return symbol ? [symbol.name, ...(declared.isClassOrInterface() ? checker.getBaseTypes(declared).flatMap(lineage) : [])] : [];
  }

  function member(owner, name) {
    const type = checker.getNonNullableType(checker.getTypeAtLocation(owner));
    const named = (owner.name ?? owner).text ?? "";
    const statics = /^[A-Z]/.test(named) ? homesOf(named).flatMap((home) => [`${home}.${name}_static`, `${home}.${name}`]) : [];
    const owners = lineage(type);
    const found = [...statics, ...owners.flatMap(homesOf).map((home) => `${home}.${name}`)].find(known);
    if (found) return found;
    if (owners.includes("Window")) return global(name);
    // With no type, as in a library, a name tells only if it is new wherever it is
    // found. A plain word, such as "delay", may be anyone's.
    const all = (checker.typeToString(type) === "any" && /[A-Z]/.test(name) && namesakes.get(name)) || [];
    return all.every((feature) => lacking(feature).length > 0) ? all[0] : undefined;
  }

  const global = (name) => [`javascript.builtins.${name}`, `api.Window.${name}`, `api.${name}`].find(known);

  function featureOf(node) {
    if (node.kind === Kind.PropertyAccessExpression) return member(node.expression, node.name.text);
    if (node.kind === Kind.BindingElement && node.parent.kind === Kind.ObjectBindingPattern) return member(node.parent, (node.propertyName ?? node.name).text);
    if (node.kind === Kind.Identifier && node.parent.name !== node && global(node.text) && builtIn(checker.getSymbolAtLocation(node))) return global(node.text);
    // Safari before 16 loses variables where a field's value has an expression that starts with a bracket.
    if (node.kind === Kind.PropertyDeclaration && node.initializer && bracketed(node.initializer)) return "javascript.classes.public_class_fields";
    return syntax.get(node.kind);
  }

  /** What a call's arguments ask for: later parameters, options, events, selectors and patterns. */
  function* argumentsOf(call) {
    const name = (call.expression.name ?? call.expression).text;
    const given = [...(call.arguments ?? [])];
    const text = given[0]?.getText() ?? "";
    const callee = featureOf(call.expression) + (call.kind === Kind.NewExpression ? `.${name}` : "");
    if (known(callee)) {
      yield callee;
      const words = [
        ...(checker.getResolvedSignature(call)?.getParameters() ?? []).slice(0, given.length).map((parameter) => parameter.name).filter((word) => word !== "unused"),
        ...given.flatMap((argument) => (argument.kind === Kind.ObjectLiteralExpression ? [...argument.properties].map((option) => option.name?.text) : [])),
      ];
      yield* partsOf(callee).filter((part) => words.includes(part.replace(/^options_|_(parameter|option)$/g, ""))).map((part) => `${callee}.${part}`);
    }
    if (name === "addEventListener" && given[0]?.kind === Kind.StringLiteral) {
      const event = `${given[0].text}_event`;
      const own = call.expression.expression && member(call.expression.expression, event);
      // An event may have bubbled up from an element.
      yield own ?? ["Window", "Document", "Element", "HTMLElement"].map((home) => `api.${home}.${event}`).find(known);
    }
    if (/^(querySelector(All)?|matches|closest)$/.test(name)) yield* [...text.matchAll(/:([a-z-]+)/g)].map(([, pseudo]) => `css.selectors.${pseudo}`).filter(known);
    if (name === "RegExp") yield* patternOf(text, given[1]?.text ?? "");
  }

  function* patternOf(source, flags) {
    for (const [pattern, feature] of patterns) if (pattern.test(source)) yield feature;
    if (flags.includes("v")) yield "javascript.builtins.RegExp.unicodeSets";
  }

  (function visit(node, inFunction) {
    const features = [featureOf(node)];
    if (node.kind === Kind.CallExpression || node.kind === Kind.NewExpression) features.push(...argumentsOf(node));
    if (node.kind === Kind.RegularExpressionLiteral) features.push(...patternOf(node.text, node.text.slice(node.text.lastIndexOf("/"))));
    if (node.kind === Kind.AwaitExpression && !inFunction) features.push("javascript.operators.await.top_level");
    if (node.kind === Kind.VariableDeclarationList && /^(await )?using\b/.test(node.getText())) features.push("javascript.statements.using");
    for (const feature of features) if (feature) report(feature, file.getLineAndCharacterOfPosition(node.getStart()).line + 1);
    node.forEachChild((child) => void visit(child, inFunction || Boolean(node.parameters)));
  })(file, false);
}

/**
 * @param {string[]} paths absolute, of scripts and the declarations that they share
 * @param {(path: string) => Use} reporter
 */
export function checkScripts(paths, reporter) {
  const api = new API();
  try {
    const { options } = api.parseCommandLine(["--allowJs", "--checkJs", "--strict", "--target", "esnext", "--lib", "esnext,dom"]);
    const program = api.createProgram(paths, options);
    for (const path of paths) if (path.endsWith(".js")) checkScript(program, program.getSourceFile(path), reporter(path));
  } finally {
    api.close();
  }
}
