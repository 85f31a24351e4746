// The wiki's own Action API, called from its own page under the editor's own login.
/* exported WikiPage */
"use strict";

const WIKI_TIMEOUT_MS = 60_000;
const WAIT_SECONDS = 60; // MediaWiki counts edits by the minute

/** MediaWiki's error codes, by the message that explains them. */
const WIKI_ERRORS = {
  conflict: ["editconflict"],
  session: ["badtoken"],
  loggedOut: ["assertuserfailed", "assertnameduserfailed"],
  deleted: ["missingtitle", "pagedeleted"],
  protectedPage: ["protectedpage", "cascadeprotected", "protectednamespace", "permissiondenied"],
  blocked: ["blocked", "autoblocked"],
  rateLimited: ["ratelimited"],
  busy: ["maxlag", "readonly"],
};

class WikiPage {
  /** Give the entry page that is being viewed, or null. Only marks that MediaWiki itself makes are relied on. */
  static viewed() {
    const query = new URLSearchParams(location.search);
    if (!document.body.matches(".ns-0.action-view") || query.has("oldid") || query.has("diff")) return null;
    const scripts = [...document.head.querySelectorAll("script")].map((script) => script.textContent).join();
    const title = /"wgTitle":\s*("(?:[^"\\]|\\.)*")/.exec(scripts);
    const api = document.querySelector("link[rel=EditURI]");
    return title && api && new WikiPage(JSON.parse(title[1]), location.origin + new URL(api.href).pathname);
  }

  constructor(title, api) {
    this.title = title;
    this.api = api;
  }

  /** Give the address of a page of the wiki. */
  link(parameters) {
    return new URL(`index.php?${new URLSearchParams(parameters)}`, this.api).href;
  }

  /** Read the newest revision, and who is logged in. A temporary account is not a login. */
  async read() {
    const { query, curtimestamp } = await this.request("GET", {
      action: "query",
      titles: this.title,
      prop: "revisions",
      rvprop: "ids|content",
      rvslots: "main",
      meta: "userinfo",
      curtimestamp: 1,
    });
    const revision = query.pages[0].revisions?.[0];
    if (!revision) throw new Failure("deleted", say("deleted"));
    const { anon, temp, name } = query.userinfo;
    return {
      id: revision.revid,
      text: revision.slots.main.content,
      time: curtimestamp,
      user: anon || temp ? null : name,
    };
  }

  /**
   * Save a text that was made from the revision `base`. Give the new revision's id, if anything changed, and whether
   * the wiki merged it with another. It does that unasked, even if a new sense has renumbered the chosen one, so the
   * base is checked at the last moment.
   */
  async save(base, text, summary, retries = 1) {
    const { query } = await this.request("GET", { action: "query", meta: "tokens", prop: "info", titles: this.title });
    const [{ missing, lastrevid }] = query.pages;
    if (missing) throw new Failure("deleted", say("deleted"));
    const newest = lastrevid > base.id ? await this.read() : base; // protecting a page makes a revision too
    if (newest.text !== base.text) throw new Failure("conflict", say("conflict"));
    try {
      // With `basetimestamp`, MediaWiki would overlook a conflict with the same user's edit.
      const { edit } = await this.request("POST", {
        action: "edit",
        title: this.title,
        text,
        summary,
        baserevid: base.id,
        starttimestamp: base.time,
        nocreate: 1,
        assert: "user",
        assertuser: base.user,
        token: query.tokens.csrftoken, // last, so that a request that is cut short is refused
      });
      if (edit.result === "Success") return { revision: edit.newrevid, merged: edit.oldrevid > newest.id };
      throw edit.captcha
        ? new Failure("captcha", say("captcha"))
        : new Failure("refused", say("refused", edit.info ?? ""));
    } catch (failure) {
      if (failure.code === "session" && retries) return this.save(base, text, summary, retries - 1);
      throw failure;
    }
  }

  async request(method, parameters) {
    const fields = new URLSearchParams({ format: "json", formatversion: 2, errorformat: "plaintext", ...parameters });
    const response = await fetch(method === "GET" ? `${this.api}?${fields}` : this.api, {
      method,
      body: method === "GET" ? null : fields,
      headers: { "Api-User-Agent": `Lexweave/${chrome.runtime.getManifest().version} (browser add-on)` },
      signal: AbortSignal.timeout(WIKI_TIMEOUT_MS),
    }).catch(() => null);
    const wait = Number(response?.headers.get("Retry-After")) || WAIT_SECONDS;
    if (response?.status === 429) throw new Failure("rateLimited", say("rateLimited"), wait);
    const answer = await response?.json().catch(() => null);
    if (!answer) throw new Failure("silent", say("silent"));
    if (!answer.errors) return answer;
    const [{ code, text }] = answer.errors;
    const kind = Object.keys(WIKI_ERRORS).find((key) => WIKI_ERRORS[key].includes(code)) ?? "refused";
    throw new Failure(kind, say(kind, text), kind === "rateLimited" || kind === "busy" ? wait : null);
  }
}
