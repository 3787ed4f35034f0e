// Keeps a copy of the game for playing offline. Only the hosted page has this script.
"use strict";

if (!androidApp && location.protocol !== "file:") {
  // Reading `serviceWorker` throws where storage is blocked. The game then just needs the network.
  const register = async () => navigator.serviceWorker?.register("worker.js");
  window.addEventListener("load", () => register().catch(() => {}));

  // Asks the browser not to clear the save when space runs low. Firefox would pass the question on to the player.
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
}
