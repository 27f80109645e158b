// Starts the page's game, if it has one, and keeps the page for use offline. The rest is Rust.

const version = new URL(import.meta.url).search;
const failure = document.querySelector("dialog#failure");

/** @param {string} text */
function fail(text) {
  const place = document.getElementById("failure-text");
  // After a panic, the game has already said more than we know.
  if (failure instanceof HTMLDialogElement && place && !place.textContent) {
    place.textContent = text;
    failure.showModal();
  }
}

if (failure) {
  document.getElementById("reload")?.addEventListener("click", () => location.reload());
  addEventListener("error", (event) => {
    if (event.filename.startsWith(new URL(".", import.meta.url).href)) {
      fail(`The game has stopped: ${event.message}`);
    }
  });
  try {
    /** @type {{ default: (options: { module_or_path: string }) => Promise<unknown> }} */
    const game = await import(`./game.js${version}`);
    await game.default({ module_or_path: `game.wasm${version}` });
  } catch (error) {
    fail(`The game did not load. The connection may be down, or this browser too old.\n\n${error}`);
  }
}

// Without a worker, as on a plain http: address, the page only needs its connection.
navigator.serviceWorker?.register("worker.js").catch(() => {});
