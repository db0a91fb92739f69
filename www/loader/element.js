// The outside of <version-space>: when it starts, where its table is, and how it behaves as a guest.
/* global PACKED_WASM, startCore, shadowFrame, faultMessage, tableBytes */

/** @type {Set<VersionSpace>} */
const connected = new Set();
/** @type {Promise<Core> | undefined} */
let sharedCore;

async function unpackCore() {
  const packed = new Blob([Uint8Array.from(atob(PACKED_WASM), (byte) => byte.charCodeAt(0))]);
  const wasm = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  /** @param {string} cause */
  const fail = (cause) =>
    connected.forEach((element) => element.fail(`It has stopped. Reload the page. (${cause})`));
  return startCore(await WebAssembly.compile(wasm), { fail });
}

/** @returns {Promise<unknown>} Settles once the element's own children have been parsed. */
async function documentParsed() {
  if (document.readyState !== "loading") return;
  return new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve, { once: true }));
}

// Outside a browser, as when a site is rendered on a server, the script defines nothing.
class VersionSpace extends (globalThis.HTMLElement ?? Object) {
  static observedAttributes =
    "src example options step algorithm show view top readonly practice theme".split(" ");

  #frame = shadowFrame(this, "guest");
  /** Shows the author's own table until the component does. */
  #slot = document.createElement("slot");
  /** @type {Embedded | undefined} */
  #inside;
  /** Counts the starts, so that a slow one can tell that it has been overtaken. */
  #starts = 0;
  #nearView = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#start(),
    {
      rootMargin: "300px",
    },
  );

  constructor() {
    super();
    this.#frame.before(this.#slot);
    this.#frame.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && this.#frame.popover && !event.defaultPrevented) this.#expand();
    });
    // Keys and swipes in the element must not turn the host's slides or pages.
    for (const name of ["keydown", "keyup", "keypress", "pointerdown", "touchstart"]) {
      this.#frame.addEventListener(name, (event) => event.stopPropagation(), { passive: true });
    }
  }

  connectedCallback() {
    connected.add(this);
    this.#nearView.observe(this);
  }

  disconnectedCallback() {
    connected.delete(this);
    this.#nearView.disconnect();
    this.#stop();
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    if (name === "theme") return this.followTheme();
    try {
      if (!this.#inside?.update(name) && this.isConnected) this.#restart();
    } catch (error) {
      this.fail(error);
    }
  }

  /** Takes the `theme` attribute or else the host's look, which light text shows to be dark. */
  followTheme() {
    const [red = 0, green = 0, blue = 0] = (getComputedStyle(this).color.match(/[\d.]+/g) ?? []).map(Number);
    const lightText = getComputedStyle(this).color.startsWith("rgb") ? red + green + blue > 384 : red > 0.55;
    this.#frame.dataset.theme = this.getAttribute("theme") ?? (lightText ? "dark" : "light");
  }

  /** @param {unknown} cause Shown in place of the component, above the author's own table. */
  fail(cause) {
    this.#stop();
    this.#frame.replaceChildren(
      faultMessage(`Version Space: ${cause instanceof Error ? cause.message : cause}`),
    );
  }

  #restart() {
    this.#nearView.disconnect();
    this.#nearView.observe(this);
  }

  async #start() {
    const start = ++this.#starts;
    this.#nearView.disconnect();
    try {
      await documentParsed();
      this.followTheme();
      const [core, bytes] = await Promise.all([(sharedCore ??= unpackCore()), tableBytes(this)]);
      if (start !== this.#starts) return;
      if (!["light", "dark"].includes(this.#frame.dataset.theme ?? ""))
        throw new Error("theme must be light or dark.");
      this.#stop();
      const root = Object.assign(document.createElement("div"), { className: "inside", tabIndex: -1 });
      this.#inside = new core.Embedded(root, this.#outside(), bytes, this.hasAttribute("src"));
      this.#frame.replaceChildren(root);
      this.#slot.hidden = true;
    } catch (error) {
      if (start === this.#starts) this.fail(error);
    }
  }

  #stop() {
    const inside = this.#inside;
    this.#starts++;
    this.#inside = undefined;
    this.#slot.hidden = false;
    // Later, since this may be called from inside the component itself.
    if (inside) setTimeout(() => inside.free());
    this.#frame.replaceChildren();
  }

  /** @returns {Outside} */
  #outside() {
    return {
      attribute: (name) => this.getAttribute(name),
      expand: () => this.#expand(),
      reset: () =>
        void this.#start().then(() => this.#frame.querySelector("div")?.focus({ preventScroll: true })),
      report: (name, step, rows, status, csv) => {
        const event = new CustomEvent(name, { bubbles: true, detail: { step, rows, status, csv } });
        queueMicrotask(() => this.dispatchEvent(event));
      },
    };
  }

  /** A popover is above everything, even in a transformed slide. Its place in the text is kept. */
  #expand() {
    const expanding = !this.#frame.popover;
    this.style.minHeight = expanding ? `${this.offsetHeight}px` : "";
    this.#frame.popover = expanding ? "manual" : null;
    if (expanding) this.#frame.showPopover();
    this.#frame.querySelector("div")?.focus({ preventScroll: true });
  }
}

if (globalThis.customElements && !customElements.get("version-space")) {
  customElements.define("version-space", VersionSpace);
  const followThemes = () => connected.forEach((element) => element.followTheme());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", followThemes);
  documentParsed().then(() => {
    const watcher = new MutationObserver(followThemes);
    for (const root of [document.documentElement, document.body]) watcher.observe(root, { attributes: true });
    document.addEventListener("transitionend", (event) => event.propertyName === "color" && followThemes());
  });
}
