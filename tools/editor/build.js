// Bundles the parts of CodeMirror that the query page uses, with their licences: npm install && npm run build

import { readFile, writeFile } from "node:fs/promises";
import { build } from "esbuild";

const OUT = "../../src/lexweave/web/pages/static/vendor";
const PARTS = {
  "@codemirror/autocomplete": "acceptCompletion, autocompletion",
  "@codemirror/commands": "history, historyKeymap, standardKeymap",
  "@codemirror/language": "HighlightStyle, StreamLanguage, bracketMatching, syntaxHighlighting",
  "@codemirror/legacy-modes/mode/sparql": "sparql",
  "@codemirror/state": "StateField",
  "@codemirror/view": "Decoration, EditorView, keymap, lineNumbers",
  "@lezer/highlight": "tags",
};

const exported = Object.entries(PARTS).map(([module, names]) => `export { ${names} } from "${module}";`);
const { metafile } = await build({
  stdin: { contents: exported.join("\n"), resolveDir: "." },
  outfile: `${OUT}/codemirror.js`,
  banner: { js: "// CodeMirror, bundled by tools/editor. Its licences are in codemirror.LICENSE.txt." },
  bundle: true,
  minify: true,
  format: "esm",
  metafile: true,
});

const folders = Object.keys(metafile.inputs).flatMap((file) => file.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
const licences = [...new Set(folders)].sort().map(async (folder) => {
  const { name, version } = JSON.parse(await readFile(`${folder}/package.json`));
  const text = await readFile(`${folder}/LICENSE`, "utf8");
  return `${name} ${version}\n\n${text.trim()}\n`;
});
await writeFile(`${OUT}/codemirror.LICENSE.txt`, (await Promise.all(licences)).join("\n\n"));
