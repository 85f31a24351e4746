// Calls to a Lexweave server. They carry no cookie, token or user name.

import { servers } from "./settings.js";

const TIMEOUT_MS = 25_000; // Chromium ends a background whose request takes 30 seconds

export class ServerError extends Error {
  constructor(code, message, status = 0, retrySeconds = 0) {
    super(message);
    Object.assign(this, { code, status, retrySeconds });
  }
}

/** Call an edition's server. Whatever is not an answer of its API, such as a proxy's error page, is "unreachable". */
export async function call(edition, method, path, { lexicon, ...fields } = {}) {
  const server = (await servers())[edition];
  if (!server) throw new ServerError("off", chrome.i18n.getMessage("off"));
  const options = { method, credentials: "omit", redirect: "error", signal: AbortSignal.timeout(TIMEOUT_MS) };
  if (method !== "GET") {
    options.headers = { "Content-Type": "application/json" };
    options.body = JSON.stringify(fields);
  }
  const scope = new URLSearchParams(lexicon ? { edition, lexicon } : { edition });
  const response = await fetch(`${server}/api/${path}?${scope}`, options).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (answer && response.ok) return answer;
  if (!answer?.error?.code || answer.error.code === "not_found") {
    throw new ServerError("unreachable", chrome.i18n.getMessage("unreachable", [server]));
  }
  const retrySeconds = Number(response.headers.get("Retry-After")) || 0;
  throw new ServerError(answer.error.code, answer.error.message, response.status, retrySeconds);
}
