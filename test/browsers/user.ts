// What a user does and sees, in any browser. Every step waits for what the page shows, and never for a length of time.
import { expect, vi } from "vitest";
import type { Browser } from "./browsers.ts";

const PATIENCE = { timeout: 90_000, interval: 25 };

/** Runs in the page. The first element on show that fits `selector` and, if given, has `name` as its text or label. */
function find(selector, name) {
  if (document.querySelector("[aria-busy=true], .working") || document.fonts.status !== "loaded") return undefined;
  return [...document.querySelectorAll(selector)].find(
    (each) =>
      each.checkVisibility() && (!name || name === (each.getAttribute("aria-label") ?? each.textContent.trim())),
  );
}

export class User {
  constructor(readonly browser: Browser) {}

  /** Expects a script's result in the page to become something. */
  eventually(script, ...args) {
    return expect.poll(() => this.browser.run(script, ...args), PATIENCE);
  }

  texts(selector) {
    return this.eventually((css) => [...document.querySelectorAll(css)].map((each) => each.textContent), selector);
  }

  see(text) {
    return this.eventually(() => document.body.textContent).toContain(text);
  }

  /** Waits until the page has the element and has stopped working, so that nothing moves under the mouse. */
  waitFor(selector, name = "") {
    const isThere = new Function(`return !!(${find})(...arguments)`);
    return this.eventually(isThere, selector, name).toBe(true);
  }

  /** Changes the address, and waits for the page to draw it. */
  go(path) {
    return this.browser.run(
      (hash) =>
        new Promise((resolve) => {
          addEventListener("hashchange", () => setTimeout(resolve), { once: true });
          location.hash = hash;
        }),
      `#/${path}`,
    );
  }

  /** The page may start to work, or redraw the element, at any moment. So a click that fails is tried again. */
  click(selector, name = "") {
    return vi.waitFor(() => this.browser.click(find, selector, name), PATIENCE);
  }

  press(name) {
    return this.click("button, a", name);
  }

  async type(selector, keys) {
    await this.click(selector);
    await this.browser.type(keys);
  }

  /** Chooses from a menu. A browser draws the open menu outside the page, where no driver can click. */
  async select(selector, value) {
    await this.waitFor(selector);
    await this.browser.run(
      (css, chosen) => Object.assign(document.querySelector(css), { value: chosen }).dispatchEvent(new Event("change")),
      selector,
      value,
    );
  }
}
