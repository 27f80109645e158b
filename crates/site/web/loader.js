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

/** Firefox 128 and others of its time allow no sound for arrow keys alone. Only the player can change that. */
function explainSilence() {
  const note = document.createElement("p");
  note.id = "sound-note";
  note.textContent = "For sound, click the page once.";
  note.style.cssText = "position: fixed; left: 0; bottom: 0; padding: 6px; background: #14122b; pointer-events: none";
  for (const gesture of ["keyup", "pointerup"]) {
    addEventListener(gesture, (event) => {
      const isArrow = event instanceof KeyboardEvent && event.key.startsWith("Arrow");
      if (navigator.userActivation?.hasBeenActive !== false) {
        note.remove();
      } else if (isArrow) {
        document.body.append(note);
      }
    });
  }
}

/** Keeps the front page too, so that a player who came by a link can leave the game offline. */
async function keepFrontPage() {
  const front = new URL("..", import.meta.url).href;
  if ((await navigator.serviceWorker.getRegistration(front))?.scope === front) {
    return;
  }
  // The game's folder may have been copied into another site, whose files are not ours to run.
  const html = await (await fetch("../index.html")).text();
  if (html.includes('<meta name="generator" content="playkit site">')) {
    await navigator.serviceWorker.register("../worker.js");
  }
}

if (failure) {
  explainSilence();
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
if (failure) {
  keepFrontPage().catch(() => {});
}
