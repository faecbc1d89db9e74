// The docs' recipes, against the real libraries. Those are installed apart from the kit's own.
import { join } from "node:path";
import { confirmQuestion, customQuestion, selectQuestion, textQuestion } from "subako-kit/mock";
import { beforeAll, describe, expect, test } from "vitest";
import { expectPressesToLand, TIMEOUT } from "../browser/simulated-person/simulate.js";
import { buttonOn, withChromium } from "../support/browser.js";
import { repo, run } from "../support/install.js";
import { withTestAppServer } from "../support/test-app.js";

const folder = join(repo, "test/design-systems");
const openPage = withChromium();
beforeAll(() => run(folder, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund"));

const resolver = {
  name: "design-systems",
  enforce: "pre",
  resolveId(id) {
    if (id.startsWith("@/")) return join(folder, "shadcn", `${id.slice(2)}.tsx`);
    return id.startsWith("@mantine/") ? this.resolve(id, join(folder, "page.tsx")) : undefined;
  },
};
const tailwind = async () =>
  (await import(join(folder, "node_modules/@tailwindcss/vite/dist/index.mjs"))).default();
const serverFor = (entry) =>
  withTestAppServer({
    entry: `test/design-systems/${entry}.tsx`,
    plugins: [resolver, tailwind],
    isStrict: false,
  });

test("the recipes are well typed", async () => {
  expect(await run(repo, "npx", "tsc", "-p", folder)).toBe("");
});

describe.each(["mantine", "mui", "shadcn"])("with %s", (name) => {
  const serve = serverFor(`${name}/page`);

  test("no stock button or field is left, and the guard, focus and keys still work", async () => {
    const { session, urlOf } = await serve();
    const approval = session.requestApproval({
      arguments: { key: "k", rows: Array.from({ length: 200 }, (_, id) => ({ id, n: 1 })) },
    });
    const form = session.requestInput({
      questions: [
        selectQuestion({ allow_other: true, options: [{ label: "Tue", description: "At 19:00" }] }),
        selectQuestion({ id: "extras", options: ["Tea", "Cake"], multiple: true }),
        confirmQuestion(),
        customQuestion("date"),
        textQuestion({ multiline: true }),
      ],
    });
    const page = await openPage({ viewport: { width: 1200, height: 1400 } });
    await page.goto(urlOf(name));
    const list = page.locator("#pending");
    const isFocused = (locator) =>
      locator.evaluate((element) => element === document.activeElement);

    await buttonOn(list, "Find").click();
    expect(await isFocused(list.getByRole("searchbox"))).toBe(true);
    await buttonOn(list, "Deny").dblclick();
    expect(await isFocused(list.getByLabel("Reason"))).toBe(true);
    await page.keyboard.type("No");
    await buttonOn(list, "Submit").click();
    await expect.poll(() => isFocused(list.getByRole("radio", { name: "Tue" }))).toBe(true);
    await list.getByText("Other", { exact: true }).click();
    await page.keyboard.type("Fri\n ");
    await list.getByRole("radio", { name: "No" }).check();
    await list.getByLabel("Your choice").pressSequentially("1/15/2030\nTable 4");
    expect(
      await page.locator(".sbk-button, .sbk-link, .sbk-chip, .sbk-input, .sbk-tick").count(),
    ).toBe(0);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });

    await buttonOn(list, "Submit").click();
    const { answers } = (await form.settled).resolution.data;
    expect(answers.map(({ outcome }) => outcome.data.value)).toEqual([
      ["Fri"],
      ["Tea"],
      false,
      "2030-01-15",
      "Table 4",
    ]);
    await buttonOn(list, "Deny request").click();
    expect(await approval.settled).toMatchObject({ decision: "deny", deny_message: "No" });
  });
});

describe("the simulated person, on Mantine's components", () => {
  const serve = serverFor("mantine/simulated");
  test("hits what they aim at", TIMEOUT, () => expectPressesToLand({ serve, openPage }));
});
