// One small interface over three browser engines. Puppeteer drives Chromium and Firefox. WebKitGTK speaks only classic
// WebDriver, and needs a display.
import puppeteer, { type LaunchOptions } from "puppeteer-core";
import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findOnPath, launchOptions } from "../web/chromium.ts";

/** A browser with a new profile and one tab. */
export interface Browser {
  /** Opens `url` in a new tab, and closes the old one. */
  open(url: string): Promise<void>;
  /** Runs a function in the page. It can see nothing but its arguments. */
  run(script: (...args) => unknown, ...args: unknown[]): Promise<unknown>;
  /** Clicks with the mouse on the element that `find` returns in the page, and fails if there is none. */
  click(find: (...args) => Element | undefined, ...args: unknown[]): Promise<void>;
  /** Presses keys. `\n` is Enter. */
  type(keys: string): Promise<void>;
  /** Gives a file to the page's first file field. */
  chooseFile(path: string): Promise<void>;
  close(): Promise<void>;
}

const START_MS = 120_000;

function required(...names: string[]): string {
  const path = findOnPath(names);
  if (!path) throw new Error(`${names[0]} is not on PATH. docs/web.md says what these tests need.`);
  return path;
}

async function startWithPuppeteer(options: LaunchOptions): Promise<Browser> {
  const browser = await puppeteer.launch({ ...options, timeout: START_MS });
  let [page] = await browser.pages();
  return {
    async open(url) {
      const old = page;
      page = await browser.newPage();
      await old?.close();
      await page.goto(url, { timeout: START_MS });
    },
    run: (script, ...args) => page.evaluate(script, ...args),
    click: async (find, ...args) => (await page.evaluateHandle(find, ...args)).click(),
    type: (keys) => page.keyboard.type(keys),
    chooseFile: async (path) => (await page.$("[type=file]")).uploadFile(path),
    close: () => browser.close(),
  };
}

function startChromium(): Promise<Browser> {
  const { executablePath, args } = launchOptions();
  // Chromium's sandbox does not start as root.
  return startWithPuppeteer({ executablePath, args: process.getuid?.() === 0 ? [...args, "--no-sandbox"] : args });
}

function startFirefox(): Promise<Browser> {
  return startWithPuppeteer({
    browser: "firefox",
    executablePath: required("firefox", "firefox-esr"),
    // Without names, Firefox cannot call any of its maker's services.
    extraPrefsFirefox: { "network.dns.disabled": true, "network.connectivity-service.enabled": false },
  });
}

async function startWebKit(): Promise<Browser> {
  const service = new DriverService.Builder(required("WebKitWebDriver")).setLoopback(true).build();
  const executor = new Executor(new HttpClient(await service.start(START_MS)));
  const driver = WebDriver.createSession(executor, {}, () => service.kill());
  await driver.getSession();
  return {
    async open(url) {
      const old = await driver.getWindowHandle();
      await driver.switchTo().newWindow("tab");
      const opened = await driver.getWindowHandle();
      await driver.switchTo().window(old);
      await driver.close();
      await driver.switchTo().window(opened);
      await driver.get(url);
    },
    run: (script, ...args) => driver.executeScript(script, ...args),
    click: async (find, ...args) => (await driver.executeScript(find, ...args)).click(),
    type: (keys) => driver.actions().sendKeys(keys.replaceAll("\n", "\uE006")).perform(),
    chooseFile: (path) => driver.findElement({ css: "[type=file]" }).sendKeys(path),
    close: () => driver.quit(),
  };
}

export const BROWSERS = { Chromium: startChromium, Firefox: startFirefox, WebKit: startWebKit };
