import { expect, test } from "vitest";
import { button, describeInBrowser, eventually, hangWorker, see, visit } from "./app.ts";

describeInBrowser("Equations and sounds", () => {
  test("a setter taps an example, makes a slip, and replaces an endless search", async () => {
    const page = await visit("find/equation");
    await page.getByRole("link", { name: /swapped halves/ }).click();
    await see(page, "take·over");
    const field = page.getByLabel("Equation", { exact: true });
    await field.fill("AB;|C|=2");
    await see(page, "C is in no pattern");
    await field.fill("A;B;C;D");
    await see(page, "The first 60 solutions");
    await button(page, "Show more").click();
    await eventually(() => page.locator(".solutions li").count()).toBe(120);
    await field.fill("~A;A;A=(stressed)");
    await see(page, "desserts");
  });

  test("a long search shows what it has found so far, and gives way to a newer one", async () => {
    const page = await visit("find/equation?q=A;A=(cat)");
    await see(page, "1 solution");
    await hangWorker(page, (value) => value.solutions?.length > 1);
    const field = page.getByLabel("Equation", { exact: true });
    await field.fill("A?~A");
    await see(page, " so far");
    expect(await page.locator(".solutions li").count()).toBeGreaterThan(0);
    await field.fill("~A;A;A=(stressed)");
    await see(page, "desserts");
  });

  test("a sound is enough to search by", async () => {
    const page = await visit("find/pattern?sounds=knight");
    await page.getByRole("button", { name: "night", exact: true }).waitFor();
  });
});
