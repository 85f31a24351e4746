// The dialog in which an editor chooses a sense, sees the diff and confirms. Nothing else saves a page.
/* global diffLines */
/* exported SAVED_NOTE, EditDialog */
"use strict";

const SAVED_NOTE = "lexweave-outcome";

/** Failures after which pressing Save again cannot help. */
const FINAL = ["deleted", "protectedPage", "blocked", "captcha", "refused"];
/** Failures that may pass. */
const RETRIABLE = ["loggedOut", "silent", "rateLimited", "busy", "unreachable", "rate_limited", "unavailable"];
/** Failures that the wiki's ordinary edit form can get past. */
const FOR_EDIT_FORM = ["captcha", "refused", "edit_refused"];

class EditDialog {
  /**
   * `change` has the `action`, the `entry` as the panel showed it, and a `sense` number or null. Its `word` is either
   * `typed`, or comes with the `labels` and `gloss` that the server gave it.
   */
  constructor(wiki, page, change) {
    Object.assign(this, { wiki, page, change, turn: 0, plan: null, chosen: null, saving: false, unanswered: false });
    const adding = change.action === "add";
    this.near = element("input", { type: "checkbox", onchange: () => this.choose(null) });
    this.lists = element("fieldset.lists");
    this.diff = element("div.diff", { "aria-label": say("diff"), role: "group", tabindex: 0 });
    this.summary = element("p.summary");
    this.message = element("p.message", { role: "alert" });
    this.cancel = button("cancel", say("cancel"), () => this.node.close());
    this.confirm = button("confirm", say("save"), () => this.save());
    this.node = element(
      "dialog.root.dialog",
      {
        "aria-labelledby": "lw-dialog-title",
        // A browser lets a page refuse Escape only once, so a dialog that closes during a save comes back.
        oncancel: (event) => this.saving && event.preventDefault(),
        onclose: () => (this.saving ? this.node.showModal() : this.node.remove()),
      },
      element(
        "div.title",
        { id: "lw-dialog-title" },
        say(adding ? "addTitle" : "removeTitle", change.word, change.entry.word),
      ),
      (change.gloss || change.labels) &&
        element(
          "p.target",
          {},
          element("b", {}, change.word),
          labelsOf(change.labels),
          change.gloss && `: ${change.gloss}`,
        ),
      adding && this.senseChoice(),
      adding && page.near_synonyms && element("label.near", {}, this.near, say("near")),
      this.lists,
      this.diff,
      this.summary,
      this.message,
      element("p.licence", {}, say("licence")),
      element("div.actions", {}, this.cancel, this.confirm),
    );
  }

  open() {
    document.body.append(this.node);
    this.node.showModal();
    this.node.querySelector(":checked")?.focus();
    this.prepare();
  }

  senseChoice() {
    const choices = this.change.entry.senses.map(({ number, gloss }) => {
      const onchange = () => {
        this.change.sense = number;
        this.choose(null);
      };
      const checked = number === this.change.sense;
      const radio = element("input", { type: "radio", name: "lw-sense", value: number, checked, onchange });
      return element(
        "label",
        {},
        radio,
        element("span.number", {}, number),
        element("span", { lang: this.page.edition }, gloss),
      );
    });
    return element("fieldset.senses", {}, element("legend", {}, say("whichSense")), element("div", {}, choices));
  }

  /** Name the lists that gain or lose the word, by their keys, or leave that to the server with null. */
  choose(keys) {
    this.chosen = keys;
    this.prepare();
  }

  /** Offer the page's lists, and give the keys of the chosen ones. Of lists for several meanings, none is at first. */
  listChoice(lists) {
    const adding = this.change.action === "add";
    const byDefault = ({ suggested }) => (adding ? suggested : lists.length === 1 || this.change.sense !== null);
    const keys = lists.filter((list) => this.chosen?.includes(list.key) ?? byDefault(list)).map(({ key }) => key);
    const onchange = () =>
      this.choose([...this.lists.querySelectorAll(":checked")].map((one) => one.value).filter(Boolean));
    const choice = ({ key, hint, words }, checked) =>
      element(
        "label",
        {},
        element("input", { type: adding ? "radio" : "checkbox", name: "lw-list", value: key, checked, onchange }),
        element("span", {}, element("b", {}, hint || say("noHint")), words.length > 0 && `: ${words.join(", ")}`),
      );
    const choices = lists.map((list) => choice(list, keys.includes(list.key)));
    if (adding) choices.push(choice({ key: "", hint: say("newList"), words: [] }, !keys.length));
    const focused = [...this.lists.querySelectorAll("input")].indexOf(document.activeElement);
    const legend = element("legend", {}, say(adding ? "intoWhichList" : "fromWhichLists"));
    this.lists.replaceChildren(...(choices.length > 1 ? [legend, element("div", {}, choices)] : []));
    this.lists.querySelectorAll("input")[focused]?.focus();
    return keys;
  }

  /** Read the page as it is now, and show what would be saved. Only the newest call has any effect. */
  async prepare(note = "") {
    const turn = ++this.turn;
    this.plan = null;
    this.diff.replaceChildren();
    this.summary.replaceChildren();
    this.show("loading", say("loading"));
    try {
      const { base, request } = await this.locate();
      const { lists } = await ask("lists", request);
      if (turn !== this.turn) return;
      const keys = this.listChoice(lists);
      if (lists.length && !keys.length && request.action === "remove") throw new Failure("choose", say("chooseList"));
      const plan = { base, ...(await ask("patch", { ...request, lists: lists.length ? keys : null })) };
      if (turn !== this.turn) return;
      this.diff.replaceChildren(...diffLines(plan.diff, plan.words));
      const change = this.diff.querySelector("mark") ?? this.diff.querySelector("ins, del");
      if (change) this.diff.scrollTop = change.offsetTop - this.diff.clientHeight / 3;
      if (!plan.changed) throw new Failure("unchanged", say("unchanged", this.change.word));
      this.summary.replaceChildren(say("summary", plan.summary));
      if (!plan.base.user) throw new Failure("loggedOut", say("loggedOut"));
      this.plan = plan;
      this.show(note ? "conflict" : "ready", note);
    } catch (failure) {
      if (turn === this.turn) this.explain(failure);
    }
  }

  /** Give the page's newest revision, and the request that makes the change on it. */
  async locate() {
    const { action, entry, sense, word, typed, labels } = this.change;
    const base = await this.wiki.read();
    if (this.unanswered) await ask("notify", { title: this.wiki.title, revision: base.id }); // it may have been saved
    this.unanswered = false;
    const source = { title: this.wiki.title, text: base.text };
    const { entries } = base.id === this.page.revision ? this.page : await ask("entries", source);
    const whole = action === "add" && !typed && /[,;]/.test(word) ? `"${word}"` : word; // not a list of words
    const place = { lexicon: entry.lexicon, ...relocate(entries, entry, sense) };
    return { base, request: { ...source, ...place, action, word: whole, labels, near: this.near.checked } };
  }

  async save() {
    const { base, text, summary } = this.plan;
    this.show("saving", say("saving"));
    try {
      const { action, word } = this.change;
      const { revision, merged } = await this.wiki.save(base, text, summary);
      await ask("notify", { title: this.wiki.title, revision: revision ?? (await this.wiki.read()).id });
      const message = `${say(`${action}Done`, word)} ${merged ? say("merged") : ""}`.trim();
      sessionStorage.setItem(SAVED_NOTE, JSON.stringify({ message, removed: action === "remove" && word }));
      location.reload();
    } catch (failure) {
      this.unanswered ||= failure.code === "silent";
      if (failure.code === "conflict")
        this.prepare(failure.message); // the new diff needs a new confirmation
      else this.explain(failure);
    }
  }

  explain({ code = "failed", message, retrySeconds }) {
    const open = (text, parameters) => element("a", { href: this.wiki.link(parameters), target: "_blank" }, text);
    const title = this.wiki.title;
    if (FINAL.includes(code) || code === "loggedOut") this.plan = null;
    this.show(
      code,
      message,
      code === "loggedOut" && open(say("logIn"), { title: "Special:UserLogin", returnto: title }),
      FOR_EDIT_FORM.includes(code) && open(say("editForm"), { title, action: "edit" }),
      !this.plan && RETRIABLE.includes(code) && button("link.retry", say("retry"), () => this.prepare()),
    );
    if (retrySeconds && this.plan) this.countDown(retrySeconds, this.turn);
  }

  /** Keep Save off while the wiki wants no edit. The edit is never sent again unasked. */
  countDown(seconds, turn) {
    if (turn !== this.turn || !this.node.open) return;
    this.confirm.disabled = seconds > 0;
    this.confirm.textContent = seconds > 0 ? say("wait", seconds) : say("save");
    if (seconds > 0) setTimeout(() => this.countDown(seconds - 1, turn), 1000);
  }

  show(state, ...message) {
    this.saving = state === "saving";
    this.node.setAttribute("closedby", this.saving ? "none" : "closerequest");
    this.node.dataset.state = state;
    this.message.replaceChildren(...message.filter(Boolean));
    for (const control of this.node.querySelectorAll("input, .lw-cancel")) control.disabled = this.saving;
    this.confirm.disabled = this.saving || !this.plan;
    this.confirm.textContent = say("save");
  }
}

/** Find an entry and its sense again, by their glosses: since they were shown, others may have been put before them. */
function relocate(entries, entry, number) {
  const sense = entry.senses.find((one) => one.number === number) ?? entry.senses[0];
  const places = entries
    .filter((other) => other.lexicon === entry.lexicon && other.pos_label === entry.pos_label)
    .flatMap((other) => (other.senses.length ? other.senses : [{}]).map((one) => ({ ...one, index: other.index })))
    .filter(({ gloss }) => gloss === sense?.gloss);
  const unmoved = places.find((one) => one.index === entry.index && one.number === sense?.number);
  const place = places.length === 1 ? places[0] : unmoved;
  if (!place) throw new Failure("senseChanged", say("senseChanged"));
  return { entry: place.index, sense: number === null ? null : place.number, gloss: place.gloss };
}
