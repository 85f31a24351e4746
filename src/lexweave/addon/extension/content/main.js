// Puts the panel on an entry page.
"use strict";

async function makePanel(wiki) {
  const saved = sessionStorage.getItem(SAVED_NOTE);
  sessionStorage.removeItem(SAVED_NOTE);
  const note = saved && element("p.saved", { role: "status" }, saved);
  try {
    await ask("status"); // without a server, spare the wiki a request
    const { id, text } = await wiki.read();
    const page = await ask("entries", { title: wiki.title, text });
    return page.entries.length ? await pagePanel(wiki, { ...page, revision: id }, note) : null;
  } catch (failure) {
    return ["off", "deleted"].includes(failure.code) ? null : troublePanel(failure, await ask("waiting"), note);
  }
}

(async () => {
  const wiki = WikiPage.viewed();
  const panel = wiki && (await makePanel(wiki));
  if (panel) document.body.append(panel);
})();
