// Puts the panel on an entry page.
/* global SAVED_NOTE, WikiPage, pagePanel, troublePanel */
"use strict";

async function makePanel(wiki) {
  const saved = JSON.parse(sessionStorage.getItem(SAVED_NOTE));
  sessionStorage.removeItem(SAVED_NOTE);
  const note = saved && element("p.saved", { role: "status" }, saved.message);
  try {
    await ask("status"); // without a server, spare the wiki a request
    const { id, text } = await wiki.read();
    const page = await ask("entries", { title: wiki.title, text });
    for (const entry of page.entries) {
      // The report of the removal may not have reached the server yet.
      entry.candidates = entry.candidates.filter(({ word }) => word !== saved?.removed);
    }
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
