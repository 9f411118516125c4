import { expect, PHONE, test } from "./app.js";
import { CLASHING, INKALA, MISTYPED, PUZZLE, TWO_SLIPS, TWO_WAYS } from "../../tools/driver/puzzles.js";

/** Presses buttons, then waits for the words that a worker's answer brings. */
async function reach(app, buttons, words) {
  await app.click(...buttons);
  await expect(app.page.locator("main")).toContainText(words);
}

/** Each starts from where the one before it ends. */
const TOURS = {
  typing: {
    empty: async () => {},
    clash: (app) => app.type("5..5"),
    refusal: (app) => app.paste("123"),
    working: async (app) => {
      await app.open(PUZZLE);
      await app.type("a..1.p26");
    },
    solved: (app) => app.click("Solve"),
  },
  sheets: {
    menu: async (app) => (await app.open(PUZZLE)).click("Menu"),
    help: (app) => app.click("Help"),
    puzzles: (app) => app.click("Close", "Menu", "New puzzle"),
    recent: (app) => app.click("Close", "Menu", "Recent puzzles"),
    share: (app) => app.click("Close", "Menu", "Share or export"),
    print: (app) => app.click("Close", "Menu", "Print"),
  },
  diagnosis: {
    fixes: async (app) => reach(await app.open(MISTYPED), [], "is that 3 an 8?"),
    contradiction: async (app) => reach(await app.open(TWO_SLIPS), [], "No single slip"),
    converting: async (app) => {
      await app.click("Some of these digits are my own");
      await app.cell(1, 3).click();
    },
    possibilities: async (app) => (await app.open(TWO_WAYS)).click("Show what each cell can be"),
    checking: async (app) => {
      await app.open(PUZZLE);
      await app.type("a..1");
      await app.click("Check", "How many?", "Where?");
    },
  },
  hints: {
    look: async (app) => reach(await app.open(PUZZLE), ["Hint"], "Where to look"),
    reasoning: (app) => app.click("Tell me more", "Show why"),
    singles: (app) => reach(app, ["Walkthrough"], "Go to the hardest"),
    chain: async (app) => (await app.open(INKALA)).click("Menu", "Walkthrough", "Next step", "Go to the hardest"),
  },
  watching: {
    step: async (app) => {
      await app.calm();
      await reach(await app.open(PUZZLE), ["Watch", "Step forward", "Step forward"], "but row 1 has one");
    },
    compared: async (app) => {
      await reach(app, ["Compare"], "Not finished");
      await app.click("Stop");
    },
  },
  collections: {
    totals: async (app) => {
      await app.paste([PUZZLE, TWO_WAYS, CLASHING, PUZZLE.slice(1)].join("\n"));
      await reach(app, [], "All 3 solved");
    },
    rated: (app) => reach(app, ["Show the list", "Rate them all"], "is rated"),
    unreadable: (app) => app.click("1 unreadable"),
    running: async (app) => {
      await app.spoilJobs("lost");
      await app.dialog.press("Escape");
      await reach(app, ["Download results"], "Cancel");
    },
  },
};

for (const [look, options] of Object.entries({
  "light, on a desktop": { colorScheme: "light" },
  "dark, on a phone": { colorScheme: "dark", ...PHONE },
})) {
  test.describe(look, () => {
    test.use(options);
    for (const [tour, states] of Object.entries(TOURS)) {
      test(`axe finds nothing in ${tour}`, async ({ app }) => {
        test.slow();
        for (const [state, goThere] of Object.entries(states)) {
          await goThere(app);
          expect.soft(await app.violations(), state).toEqual([]);
        }
      });
    }
  });
}
