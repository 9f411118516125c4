// Keeps one whole version of the site for offline use. `tools/site` puts VERSION and FILES in front.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Sites on one origin share their caches, so the name says whose this is.
const PREFIX = `ninefold ${scope} `;
const CACHE = PREFIX + VERSION;

/** Every file must have the promised bytes, so a half-finished deployment installs nothing. */
async function install() {
  const fetchWhole = async (/** @type {[string, string]} */ [name, integrity]) =>
    /** @type {const} */ ([name, await fetch(name, { cache: "reload", integrity })]);
  const files = await Promise.all(Object.entries(FILES).map(fetchWhole));
  // After a rollback an earlier cache may have this name, and it must count as the newest.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
}

/** This site's caches, oldest first. */
async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/**
 * An older version's files stay while another tab may still be running it.
 * @param {string} openingTab The id of the page that is loading, which counts only once it has begun.
 */
async function dropOlderVersions(openingTab) {
  await worker.clients.get(openingTab);
  if ((await worker.clients.matchAll()).some(({ id }) => id !== openingTab)) return;
  const names = await ownCaches();
  const older = names.slice(0, Math.max(names.indexOf(CACHE), 0));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @param {string} name The path within the scope.
 */
async function answer(request, name) {
  const current = name in FILES;
  for (const cacheName of current ? [CACHE] : await ownCaches()) {
    const response = await caches.match(scope + name, { cacheName, ignoreVary: true });
    // Some hosts redirect index.html to its folder, and a navigation refuses a redirected answer.
    if (response) return response.redirected ? new Response(response.body, response) : response;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
// The page sends a message only when the person accepts the update.
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const name = request.url.slice(scope.length).split(/[?#]/)[0] || "index.html";
  // A folder below may hold another site.
  if (name.includes("/")) return;
  event.respondWith(answer(request, name));
  if (name === "index.html") event.waitUntil(dropOlderVersions(event.resultingClientId));
});
