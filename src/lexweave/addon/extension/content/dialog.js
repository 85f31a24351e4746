// The dialog in which an editor chooses a sense, sees the diff and confirms. Nothing else saves a page.
"use strict";

const SAVED_NOTE = "lexweave-saved";

/** Failures after which pressing Save again cannot help. */
const FINAL = ["deleted", "protectedPage", "blocked", "captcha", "refused"];
/** Failures that may pass. */
const RETRIABLE = ["loggedOut", "silent", "rateLimited", "busy", "unreachable", "rate_limited", "unavailable"];
/** Failures that the wiki's ordinary edit form can get past. */
const FOR_EDIT_FORM = ["captcha", "refused", "edit_refused"];

class EditDialog {
  /** `change` has the `action`, the `word`, the `entry` as the panel showed it, and a `sense` number or null. */
  constructor(wiki, page, change) {
    Object.assign(this, { wiki, page, change, turn: 0, plan: null, saving: false, unanswered: false });
    const adding = change.action === "add";
    this.near = element("input", { type: "checkbox", onchange: () => this.prepare() });
    this.diff = element("div.diff", { "aria-label": say("diff"), role: "group", tabindex: 0 });
    this.summary = element("p.summary");
    this.message = element("p.message", { role: "alert" });
    this.cancel = button("cancel", say("cancel"), () => this.node.close());
    this.confirm = button("confirm", say("save"), () => this.save());
    this.node = element(
      "dialog.root.dialog",
      {
        "aria-labelledby": "lw-dialog-title",
        oncancel: (event) => this.saving && event.preventDefault(),
        onclose: () => this.node.remove(),
      },
      element(
        "div.title",
        { id: "lw-dialog-title" },
        say(adding ? "addTitle" : "removeTitle", change.word, change.entry.word),
      ),
      adding && this.senseChoice(),
      adding && page.near_synonyms && element("label.near", {}, this.near, say("near")),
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
        this.prepare();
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

  /** Read the page as it is now, and show what would be saved. Only the newest call has any effect. */
  async prepare(note = "") {
    const turn = ++this.turn;
    this.plan = null;
    this.diff.replaceChildren();
    this.summary.replaceChildren();
    this.show("loading", say("loading"));
    try {
      const plan = await this.makePlan();
      if (turn !== this.turn) return;
      this.diff.replaceChildren(...plan.diff.map(diffLine));
      if (!plan.changed) throw new Failure("unchanged", say("unchanged", this.change.word));
      this.summary.replaceChildren(say("summary", plan.summary));
      if (!plan.base.user) throw new Failure("loggedOut", say("loggedOut"));
      this.plan = plan;
      this.show(note ? "conflict" : "ready", note);
    } catch (failure) {
      if (turn === this.turn) this.explain(failure);
    }
  }

  async makePlan() {
    const { action, word } = this.change;
    const base = await this.wiki.read();
    if (this.unanswered) await ask("notify", { title: this.wiki.title, revision: base.id }); // it may have been saved
    this.unanswered = false;
    const source = { title: this.wiki.title, text: base.text };
    const { entries } = base.id === this.page.revision ? this.page : await ask("entries", source);
    const place = relocate(entries, this.change.entry, this.change.sense);
    return { base, ...(await ask("patch", { ...source, ...place, action, word, near: this.near.checked })) };
  }

  async save() {
    const { base, text, summary } = this.plan;
    this.show("saving", say("saving"));
    try {
      const revision = (await this.wiki.save(base, text, summary)) ?? (await this.wiki.read()).id;
      await ask("notify", { title: this.wiki.title, revision });
      sessionStorage.setItem(SAVED_NOTE, say(`${this.change.action}Done`, this.change.word));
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
    .filter((other) => other.pos_label === entry.pos_label)
    .flatMap((other) => (other.senses.length ? other.senses : [{}]).map((one) => ({ ...one, index: other.index })))
    .filter(({ gloss }) => gloss === sense?.gloss);
  const unmoved = places.find((one) => one.index === entry.index && one.number === sense?.number);
  const place = places.length === 1 ? places[0] : unmoved;
  if (!place) throw new Failure("senseChanged", say("senseChanged"));
  return { entry: place.index, sense: number === null ? null : place.number };
}

function diffLine({ change, text }) {
  const tag = { added: "ins", removed: "del" }[change] ?? "div";
  return element(`${tag}.line.${change}`, {}, text || " ");
}
