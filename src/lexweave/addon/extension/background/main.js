// Answers the wiki pages. A page's edition comes from its address, never from what it says.

import { flush, post, waiting } from "./outbox.js";
import { call } from "./server.js";
import { editionAt, installation } from "./settings.js";

const voteKey = (edition, { word, pos, candidate }) => `vote:${JSON.stringify([edition, word, pos, candidate])}`;

const handlers = {
  status(edition) {
    flush();
    return call(edition, "GET", "status");
  },

  async waiting(edition) {
    return (await waiting()).filter(([, report]) => report.edition === edition).length;
  },

  /** Describe a page, and mark the candidates that this installation has voted against. */
  async entries(edition, { title, text }) {
    const page = await call(edition, "POST", "entries", { title, text });
    for (const { word, pos, candidates } of page.entries) {
      for (const candidate of candidates) {
        const key = voteKey(edition, { word, pos, candidate: candidate.word });
        candidate.rejected = key in (await chrome.storage.local.get(key));
      }
    }
    return page;
  },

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
