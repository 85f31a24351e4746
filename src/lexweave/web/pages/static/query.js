// The SPARQL editor, in place of a text field that also works without it.

import * as cm from "./vendor/codemirror.js";

const form = document.getElementById("editor");
const field = form.elements.query;
const prefixes = Object.entries(JSON.parse(form.dataset.prefixes));

const theme = cm.EditorView.theme({
  "&": { border: "1px solid #8b9492", borderRadius: ".5rem", overflow: "hidden", background: "var(--card)" },
  "&.cm-focused": { outline: "2px solid var(--link)", outlineOffset: "2px" },
  ".cm-scroller": { font: ".88rem/1.5 var(--mono)" },
  ".cm-content": { minHeight: "10rem", caretColor: "var(--ink)" },
  ".cm-gutters": { border: "0", background: "var(--paper)", color: "var(--muted)" },
  ".cm-tooltip": { border: "1px solid var(--rule)", background: "var(--card)" },
  ".fault": { background: "var(--inferred-wash)", textDecoration: "underline wavy var(--error)" },
});

const colours = cm.HighlightStyle.define([
  { tag: cm.tags.keyword, color: "var(--link)", fontWeight: "600" },
  { tag: cm.tags.atom, color: "var(--stated)" },
  { tag: [cm.tags.string, cm.tags.meta], color: "var(--inferred)" },
  { tag: cm.tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

// After PREFIX, a whole declaration. Anywhere else, the prefix of a name.
function completePrefix(context) {
  const typed = context.matchBefore(/[\w?$:<"/#@-]*/);
  const before = context.state.sliceDoc(context.state.doc.lineAt(typed.from).from, typed.from);
  const declaring = /^\s*PREFIX\s+$/i.test(before);
  if (!/^[a-z-]*$/.test(typed.text) || (!typed.text && !declaring && !context.explicit)) return null;
  const options = prefixes.map(([prefix, iri]) => ({
    label: `${prefix}:`,
    detail: iri,
    apply: declaring ? `${prefix}: <${iri}>` : `${prefix}:`,
  }));
  return { from: typed.from, options: options.filter(({ label }) => label.startsWith(typed.text)), filter: false };
}

// The place that the server named, or the last thing before it where the text ends there.
function faultIn(doc) {
  const place = document.getElementById("fault")?.dataset;
  if (!place) return undefined;
  const line = doc.line(Math.min(Number(place.line), doc.lines));
  const at = line.from + [...line.text].slice(0, Number(place.column) - 1).join("").length;
  const ahead = doc.sliceString(at, line.to).match(/^\s*\S+/);
  if (ahead) return { from: at, to: at + ahead[0].length };
  const to = doc.sliceString(0, at).trimEnd().length;
  return to ? { from: to - 1, to } : undefined;
}

const faultMark = cm.StateField.define({
  create({ doc }) {
    const fault = faultIn(doc);
    return cm.Decoration.set(fault ? [cm.Decoration.mark({ class: "fault" }).range(fault.from, fault.to)] : []);
  },
  update: (marks, change) => (change.docChanged ? cm.Decoration.none : marks),
  provide: (marks) => cm.EditorView.decorations.from(marks),
});

// In a shadow root CodeMirror adopts its style sheets, where the page's policy would refuse a style element.
const host = document.createElement("div");
field.after(host);
const editor = new cm.EditorView({
  doc: field.value,
  parent: host.attachShadow({ mode: "open" }),
  extensions: [
    cm.keymap.of([
      { key: "Mod-Enter", run: () => form.requestSubmit() ?? true },
      { key: "Tab", run: cm.acceptCompletion },
      ...cm.standardKeymap,
      ...cm.historyKeymap,
    ]),
    cm.history(),
    cm.lineNumbers(),
    cm.bracketMatching(),
    cm.StreamLanguage.define(cm.sparql),
    cm.syntaxHighlighting(colours),
    cm.autocompletion({ override: [completePrefix], icons: false, selectOnOpen: true }),
    cm.EditorView.lineWrapping,
    cm.EditorView.contentAttributes.of({ "aria-label": field.ariaLabel }),
    cm.EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) field.value = state.doc.toString();
    }),
    faultMark,
    theme,
  ],
});
field.hidden = true;

const fault = faultIn(editor.state.doc);
if (fault) {
  editor.dispatch({ selection: { anchor: fault.from }, scrollIntoView: true });
  editor.focus();
}

// A short query goes into the address as it is. A long one is posted, and the server gives it a packed address.
form.addEventListener("submit", () => {
  const isLong = new URLSearchParams(new FormData(form)).toString().length > Number(form.dataset.longest);
  form.method = isLong ? "post" : "get";
});
const shared = document.querySelector("a[rel=bookmark]");
if (shared && !location.search) history.replaceState(null, "", shared.href);
