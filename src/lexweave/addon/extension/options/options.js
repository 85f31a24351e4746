// The settings page: a server address for each edition.

import { flush, waiting } from "../background/outbox.js";
import { call } from "../background/server.js";
import { servers } from "../background/settings.js";

/** Give an address as the API's paths are appended to it. People leave out the scheme, and paste a page's address. */
function serverAddress(typed) {
  if (!typed) return "";
  const scheme = /^(localhost|[\d.]+|\[.*\])(:|\/|$)/.test(typed) ? "http://" : "https://";
  const url = URL.canParse(typed) && typed.includes("://") ? new URL(typed) : new URL(scheme + typed);
  if (!/^https?:$/.test(url.protocol) || url.username) throw new TypeError(typed);
  return url.origin + url.pathname.replace(/(\/api|\/sparql)?\/*$/, "");
}

function serverField(edition, address) {
  const oninput = () => input.setCustomValidity("");
  const input = element("input", { name: edition, value: address, inputmode: "url", spellcheck: "false", oninput });
  const status = element("small", { role: "status" });
  const language = new Intl.DisplayNames([document.documentElement.lang], { type: "language" }).of(edition);
  return {
    edition,
    input,
    status,
    label: element("label", {}, element("b", {}, say("serverOf", language)), input, status),
  };
}

async function check({ edition, status }) {
  status.textContent = await call(edition, "GET", "status").then(
    () => say("connected"),
    (error) => error.message,
  );
}

async function save(fields, outcome) {
  const chosen = {};
  for (const { edition, input } of fields) {
    try {
      input.value = chosen[edition] = serverAddress(input.value.trim());
    } catch {
      input.setCustomValidity(say("badAddress"));
      input.reportValidity();
      return;
    }
  }
  const hosts = Object.values(chosen)
    .filter(Boolean)
    .map((address) => new URL(address));
  const origins = hosts.map(({ protocol, hostname }) => `${protocol}//${hostname}/*`);
  if (origins.length && !(await chrome.permissions.request({ origins }))) {
    outcome.textContent = say("notAllowed");
    return;
  }
  await chrome.storage.local.set({ servers: chosen });
  await Promise.all([flush(), ...fields.map(check)]);
  outcome.textContent = `${say("settingsSaved")} ${await backlog()}`;
}

async function backlog() {
  const { length } = await waiting();
  return length ? say("waiting", length) : "";
}

document.documentElement.lang = say("language");
const fields = Object.entries(await servers()).map(([edition, address]) => serverField(edition, address));
const outcome = element("p.outcome", { role: "status" }, await backlog());
const onsubmit = (event) => {
  event.preventDefault();
  save(fields, outcome);
};
document.body.append(
  element("h1", {}, element("img", { src: "../icon.png", alt: "", width: 36 }), "Lexweave"),
  element("p", {}, say("settingsHelp")),
  element(
    "form",
    { onsubmit },
    fields.map(({ label }) => label),
    element("button", {}, say("saveSettings")),
  ),
  outcome,
  element("p.privacy", {}, say("privacy")),
);
fields.forEach(check);
