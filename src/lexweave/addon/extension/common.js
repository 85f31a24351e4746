// What the wiki page and the settings page share: messages, elements, and calls to the background.
/* exported Failure, say, element, button, labelsOf, ask */
"use strict";

/** A failure with a code to act on, and a message to show. */
class Failure extends Error {
  constructor(code, message, retrySeconds = null) {
    super(message);
    this.code = code;
    this.retrySeconds = retrySeconds;
  }
}

/** Give a message in the browser's language. */
function say(key, ...values) {
  return chrome.i18n.getMessage(key, values.map(String));
}

/** Make an element from "tag.class.class". Strings become text, never markup, and falsy children are left out. */
function element(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes.map((name) => `lw-${name}`));
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat().filter(Boolean));
  return node;
}

/** Make a button that only a person can press: the page's own scripts cannot. */
function button(classes, text, action, attributes = {}) {
  const onclick = (event) => event.isTrusted && action();
  return element(`button.${classes}`, { type: "button", onclick, ...attributes }, text);
}

/** Show a word's register labels, if it has any. */
function labelsOf(labels = []) {
  return labels.length > 0 && element("span.labels", {}, ` (${labels.join(", ")})`);
}

/** Ask the background, which alone talks to the Lexweave server. */
async function ask(request, details = {}) {
  const answer = await chrome.runtime.sendMessage({ request, details });
  if (answer.error) throw new Failure(answer.error.code, answer.error.message);
  return answer.value;
}
