// The panel beside a wiki page: each entry's candidates and synonyms. It leaves the page's own content alone.
/* global EditDialog */
/* exported pagePanel, troublePanel */
"use strict";

function frame(selector, badge, attributes, content) {
  const heading = element("summary", {}, element("span.brand", {}, "Lexweave"), element("span.badge", {}, badge));
  const details = element("details", attributes, heading, element("div.body", {}, content));
  return element(selector, { "aria-label": "Lexweave" }, details);
}

/** Make the panel of a page. It remembers whether it was folded. */
async function pagePanel(wiki, page, note) {
  const { folded } = await chrome.storage.local.get("folded");
  const ontoggle = (event) => chrome.storage.local.set({ folded: !event.target.open });
  const edit = (change) => new EditDialog(wiki, page, change).open();
  const count = page.entries.flatMap((entry) => entry.candidates).length;
  const sections = page.entries.map((entry) => entrySection(page, entry, edit));
  return frame("aside.root.panel", say("suggestions", count), { open: !folded, ontoggle }, [note, ...sections]);
}

/** Say, in one folded line, why there is no panel. */
function troublePanel(failure, waiting, note) {
  return frame("aside.root.panel.offline", say("unavailable"), { open: Boolean(note) }, [
    note,
    element("p.trouble", {}, failure.message),
    waiting > 0 && element("p.waiting", {}, say("waiting", waiting)),
    element(
      "p",
      {},
      button("link", say("settings"), () => ask("settings")),
    ),
  ]);
}

function entrySection(page, entry, edit) {
  const add = (word) => edit({ ...word, action: "add", entry, sense: word.sense ?? entry.senses[0].number });
  const remove = (synonym) => edit({ ...synonym, action: "remove", entry });
  const foreign = entry.language !== page.edition;
  const gloss = entry.senses[0]?.gloss ?? "";
  return element(
    "section.entry",
    { "data-entry": entry.index, "data-lexicon": entry.lexicon ?? page.edition },
    element(
      "div.heading",
      { lang: page.edition },
      element("b", {}, foreign && `${languageName(entry.language, page.edition)} · `, entry.pos_label),
      element("span", { title: gloss }, gloss),
    ),
    entry.candidates.length > 0 &&
      element(
        "ul.candidates",
        {},
        entry.candidates.map((one) => candidateRow(entry, one, add)),
      ),
    entry.synonyms.length > 0 &&
      element(
        "ul.synonyms",
        { "aria-label": say("listed") },
        entry.synonyms.map((one) => synonymChip(entry, one, remove)),
      ),
    entry.senses.length > 0 && freeText(add),
  );
}

function languageName(language, edition) {
  try {
    return new Intl.DisplayNames([edition], { type: "language" }).of(language);
  } catch {
    return language; // a tag that the wiki has coined
  }
}

function candidateRow(entry, candidate, add) {
  const { word, confidence, labels, gloss, source } = candidate;
  const vote = async (rejected) => {
    await ask("vote", { lexicon: entry.lexicon, word: entry.word, pos: entry.pos, candidate: word, rejected });
    const next = candidateRow(entry, { ...candidate, rejected }, add);
    row.replaceWith(next);
    next.querySelector(".lw-undo, .lw-reject").focus();
  };
  const label = say("addLabel", word);
  const row = element(
    candidate.rejected ? "li.rejected" : "li",
    { "data-word": word },
    button("add", "+", () => add(candidate), { title: label, "aria-label": label, disabled: candidate.rejected }),
    element("span.word", {}, word, labelsOf(labels)),
    element("meter", { value: confidence, title: say("confidence", Math.round(100 * confidence)) }),
    candidate.rejected
      ? button("undo", say("undo"), () => vote(false))
      : button("reject", say("reject"), () => vote(true), { "aria-label": `${word}: ${say("reject")}` }),
    gloss && element("span.gloss", { title: gloss }, gloss),
    source && element("span.source", {}, say("source", source)),
  );
  return row;
}

function synonymChip(entry, synonym, remove) {
  const { word, sense, near, labels, gloss } = synonym;
  const label = say("removeLabel", word);
  return element(
    "li",
    { "data-word": word },
    sense && entry.senses.length > 1 && element("span.number", {}, sense),
    element("span", {}, near ? `≈ ${word}` : word, labelsOf(labels)),
    gloss && element("span.gloss", { title: gloss }, gloss),
    button("remove", "−", () => remove(synonym), { title: label, "aria-label": label }),
  );
}

function freeText(add) {
  const field = element("input", {
    type: "text",
    placeholder: say("another"),
    "aria-label": say("another"),
    required: true,
  });
  const onsubmit = (event) => {
    event.preventDefault();
    if (field.value.trim()) add({ word: field.value.trim(), typed: true });
  };
  return element("form.free", { onsubmit }, element("button.add", { "aria-label": say("addTyped") }, "+"), field);
}
