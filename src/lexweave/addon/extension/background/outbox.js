// Edit notifications and votes stay in storage until their server has acknowledged them.

import { call } from "./server.js";

const PREFIX = "outbox:";
const REPLICATION_MS = 10 * 60_000; // how long a new revision may take to reach all of the wiki's servers

/** Give the stored reports as [key, report], oldest first. */
export async function waiting() {
  const stored = Object.entries(await chrome.storage.local.get(null));
  return stored.filter(([key]) => key.startsWith(PREFIX)).sort(([, one], [, other]) => one.time - other.time);
}

/** Store a report, then start sending it. Reports with the same `subject` arrive in order. */
export async function post(edition, method, path, subject, fields) {
  const report = { edition, method, path, subject, fields, time: Date.now(), notBefore: 0 };
  await chrome.storage.local.set({ [PREFIX + crypto.randomUUID()]: report });
  flush();
}

/** Send what can be sent, and set an alarm for the rest. */
export function flush() {
  return navigator.locks.request("outbox", async () => {
    const reports = await waiting();
    if (!reports.length) return;
    await chrome.alarms.create("outbox", { periodInMinutes: 1 });
    const held = new Set(); // editions and subjects
    for (const [key, report] of reports) {
      if (held.has(report.edition) || held.has(report.subject)) continue;
      const obstacle = report.notBefore > Date.now() ? report.subject : await send(key, report);
      if (obstacle) held.add(obstacle);
      else await chrome.storage.local.remove(key);
    }
    if (!held.size) await chrome.alarms.clear("outbox");
  });
}

/** Try one report. Give what must wait with it, its edition or its subject, or null if it is done with. */
async function send(key, report) {
  try {
    await call(report.edition, report.method, report.path, report.fields);
    return null;
  } catch (error) {
    if (error.retrySeconds) {
      await chrome.storage.local.set({ [key]: { ...report, notBefore: Date.now() + 1000 * error.retrySeconds } });
    }
    if (error.code === "unknown_revision" && Date.now() - report.time < REPLICATION_MS) return report.subject;
    if ([400, 404, 413].includes(error.status)) return null; // it would never be accepted
    return error.status === 429 || error.status === 502 ? report.subject : report.edition;
  }
}
