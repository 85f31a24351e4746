// The wikis and servers that the add-on was packed with, and what the user has chosen since.

async function defaults() {
  return (await fetch(chrome.runtime.getURL("defaults.json"))).json();
}

/** Give the edition whose pages an address belongs to, if any. */
export async function editionAt(address) {
  return (await defaults()).wikis[new URL(address).origin];
}

/** Give each edition's server address. An empty one turns the add-on off for that edition. */
export async function servers() {
  const { servers: chosen } = await chrome.storage.local.get("servers");
  return { ...(await defaults()).servers, ...chosen };
}

/** Give the random id that this installation votes under. */
export function installation() {
  return navigator.locks.request("installation", async () => {
    const { installation: id = crypto.randomUUID() } = await chrome.storage.local.get("installation");
    await chrome.storage.local.set({ installation: id });
    return id;
  });
}
