// Answers each line [lexer, language, text] with a line of spans [start, end, label].
// The packages are looked up from the directory that NODE_PATH names.
import { createRequire } from "node:module";
import { createInterface } from "node:readline";

const require = createRequire(import.meta.url);
const ts = require("typescript");
const markdownIt = require("markdown-it")("commonmark");
const { createHighlighter } = await import(require.resolve("shiki"));
let highlighter, highlighted;

function typescript(language, text) {
  const name = { javascript: "a.jsx", typescript: "a.ts", tsx: "a.tsx" }[language];
  const file = ts.createSourceFile(name, text, ts.ScriptTarget.Latest);
  const spans = [[0, text.length, "m"]]; // Comments are what no token covers.
  const walk = (node) => {
    const children = node.getChildren(file);
    const isText = node.kind >= ts.SyntaxKind.StringLiteral && node.kind <= ts.SyntaxKind.TemplateTail;
    if (ts.isJSDoc(node)) return;
    if (children.length > 0) return children.forEach(walk);
    spans.push([node.getStart(file), node.end, isText ? "s" : "c"]);
    if (ts.isRegularExpressionLiteral(node)) spans.push([text.lastIndexOf("/", node.end - 1), node.end, "c"]);
  };
  walk(file);
  return spans;
}

function markdown(_, text) {
  const starts = [0, ...[...text.matchAll(/\n/g)].map((match) => match.index + 1), text.length];
  const spans = [[0, text.length, "m"]];
  for (const { type, map, children } of markdownIt.parse(text, {})) {
    if (type === "fence" || type === "code_block") spans.push([starts[map[0]], starts[map[1]], "c"]);
    if (type === "fence") spans.push([starts[map[0]], starts[map[0] + 1], "-"]);
    let at = map && starts[map[0]];
    for (const { markup } of (children ?? []).filter((child) => child.type === "code_inline")) {
      const span = new RegExp(`(?<![\`\\\\])${markup}(?!\`)[^]*?(?<!\`)${markup}(?!\`)`, "g");
      span.lastIndex = at;
      const match = span.exec(text);
      if (match) spans.push([match.index, (at = span.lastIndex), "c"]);
    }
  }
  return spans;
}

// TextMate scopes, from the outermost in.
function labelOf(scopes, isMarkup) {
  let label = isMarkup ? "s" : "c";
  for (const scope of scopes.slice(1)) {
    if (/^comment/.test(scope)) return "m";
    if (/^constant\.character\.(escape|entity)|^storage\.type\.string/.test(scope)) return "-";
    if (/^string\.unquoted\.(plain|argument|shell)|^string\.other\.math/.test(scope)) label = "c";
    else if (/^string|^constant\.character|^text\.(html|svelte)/.test(scope)) label = "s";
    else if (/^(source|(support\.)?variable|entity\.name\.tag|meta\.(embedded|interpolat|template\.expression|tag))/.test(scope)) label = "c";
    else if (isMarkup && /^(support|keyword|storage|meta\.math|markup\.raw)/.test(scope)) label = "c";
  }
  return label;
}

async function shiki(language, text) {
  const names = { assembly: "asm", nasm: "asm", lisp: "common-lisp", fortran: "f90", fortran77: "f77",
    javascript: "jsx", json: "jsonc", tex: "latex" };
  const isMarkup = ["html", "xml", "tex", "vue", "svelte"].includes(language);
  const name = names[language] ?? language;
  if (highlighted !== name) {
    highlighter?.dispose();
    highlighter = await createHighlighter({ themes: [], langs: name === "vue" ? ["scss", name] : [name] });
    highlighted = name;
  }
  const grammar = highlighter.getLanguage(name);
  const spans = [];
  let at = 0, state = null;
  for (const line of text.split("\n")) {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    for (const { startIndex, endIndex, scopes } of tokens)
      spans.push([at + startIndex, at + endIndex, labelOf(scopes, isMarkup)]);
    [at, state] = [at + line.length + 1, ruleStack];
  }
  return spans;
}

for await (const line of createInterface({ input: process.stdin })) {
  const [lexer, language, text] = JSON.parse(line);
  console.log(JSON.stringify(await { typescript, markdown, shiki }[lexer](language, text)));
}
