import AxeBuilder from "@axe-core/playwright";
import { expect } from "./app.ts";

export const LOOKS = [
  { colorScheme: "light", viewport: { width: 1366, height: 900 } },
  { colorScheme: "dark", viewport: { width: 360, height: 740 } },
];

/** In both themes, axe finds nothing, and nothing runs off the side. */
export async function check(page, screen) {
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  for (const { colorScheme, viewport } of LOOKS) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    const { violations } = await new AxeBuilder({ page }).analyze();
    const found = violations.map(
      ({ id, nodes }) => `${id}: ${nodes.map(({ html, failureSummary }) => html + failureSummary)}`,
    );
    expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
    const overflows = await page
      .locator("html, dialog, .track")
      .evaluateAll((all) => all.some((one) => one.scrollWidth > one.clientWidth));
    expect.soft(overflows, `${screen} at ${viewport.width} px`).toBe(false);
    // SCREENSHOTS=folder keeps a picture of every screen, to look over.
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${screen}-${colorScheme}.png` });
  }
}
