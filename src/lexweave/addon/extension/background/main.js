// Answers the wiki pages. A page's edition comes from its address, never from what it says.

import { flush, post, waiting } from "./outbox.js";
import { call } from "./server.js";
import { editionAt, installation } from "./settings.js";

const voteKey = (edition, { lexicon = edition, word, pos, candidate }) =>
  `vote:${JSON.stringify([lexicon, word, pos, candidate])}`;

const handlers = {
  status(edition) {
    flush();
    return call(edition, "GET", "status");
  },

  async waiting(edition) {
    return (await waiting()).filter(([, report]) => report.edition === edition).length;
  },

  /** Describe a page's entries in all lexicons, and mark the candidates that this installation has voted against. */
  async entries(edition, { title, text }) {
    const page = await call(edition, "POST", "entries", { title, text });
    const entries = [page, ...(page.other_lexicons ?? [])].flatMap(({ lexicon, language, entries }) =>
      entries.map((entry) => ({ ...entry, lexicon, language })),
    );
    for (const { lexicon, word, pos, candidates } of entries) {
      for (const candidate of candidates) {
        const key = voteKey(edition, { lexicon, word, pos, candidate: candidate.word });
        candidate.rejected = key in (await chrome.storage.local.get(key));
      }
    }
    return { edition, near_synonyms: page.near_synonyms, entries };
  },

  lists: (edition, request) => call(edition, "POST", "lists", request),

  patch: (edition, request) => call(edition, "POST", "patch", request),

  notify: (edition, { title, revision }) => post(edition, "POST", "edits", `edit:${revision}`, { title, revision }),

  async vote(edition, { rejected, ...pair }) {
    const key = voteKey(edition, pair);
    await post(edition, rejected ? "POST" : "DELETE", "rejections", key, {
      ...pair,
      installation: await installation(),
    });
    await (rejected ? chrome.storage.local.set({ [key]: true }) : chrome.storage.local.remove(key));
  },

  settings: () => chrome.runtime.openOptionsPage(),
};

chrome.runtime.onMessage.addListener(({ request, details }, sender, answer) => {
  editionAt(sender.url)
    .then((edition) => handlers[request](edition, details))
    .then(
      (value) => answer({ value }),
      ({ code, message }) => answer({ error: { code, message } }),
    );
  return true; // the answer comes later
});
chrome.runtime.onStartup.addListener(flush);
chrome.runtime.onInstalled.addListener(flush);
chrome.alarms.onAlarm.addListener(flush);
chrome.action.onClicked.addListener(() => chrome.runtime.openOptionsPage());
