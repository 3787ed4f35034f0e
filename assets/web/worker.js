// The service worker. scripts/bundle.mjs puts RELEASE and FILES in front of it.
//
// The page is one file, so no launch can mix two releases, and a running game never needs the cache again.
// An update therefore takes over at once, reloads nothing, and shows at the next launch.
"use strict";

{
  const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));
  const { scope } = worker.registration;
  /** The prefix of this game's cache names. The origin may also host other things, or this game twice. */
  const cachePrefix = `roguecraft ${scope} `;
  const current = cachePrefix + RELEASE;

  // A failure fails the installation, which leaves the previous release in place.
  const fillCache = async () => {
    const cache = await caches.open(current);
    /** @param {string} file */
    const keep = async (file) => {
      const response = await fetch(file, { cache: "no-cache" });
      if (!response.ok) throw new Error(`${file}: ${response.status}`);
      // A host that is half-way through an update may still give the page of another release.
      if (file === "index.html" && !(await response.clone().text()).includes(RELEASE)) {
        throw new Error(`${file} is not of release ${RELEASE}`);
      }
      // Some hosts redirect index.html to its folder, and a redirected response can't answer a navigation.
      await cache.put(file, new Response(response.body, response));
    };
    await Promise.all(FILES.map(keep));
    await worker.skipWaiting();
  };

  const dropOldCaches = async () => {
    const old = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== current);
    await Promise.all(old.map((name) => caches.delete(name)));
  };

  /** @param {Request} request */
  const answer = async (request) => {
    const { origin, pathname } = new URL(request.url);
    const address = origin + pathname === scope ? "index.html" : origin + pathname;
    return (await caches.match(address, { cacheName: current, ignoreVary: true })) ?? fetch(request);
  };

  worker.addEventListener("install", (event) => event.waitUntil(fillCache()));
  worker.addEventListener("activate", (event) => event.waitUntil(dropOldCaches()));
  worker.addEventListener("fetch", (event) => {
    if (event.request.method === "GET") event.respondWith(answer(event.request));
  });
}
