import { EASY_BOT, ME } from "#test/support/players.ts";
import { columnOf, dropIn } from "../drivers/connect-four.ts";
import { boardOf, sending } from "../drivers/driver.ts";
import { expectAccessible } from "../support/axe.ts";
import { expect, test } from "../support/fixtures.ts";
import { MAY_MOVE, startGame, resign } from "../support/site.ts";
import { expectRefusal, holdMoves, openReview } from "./support.ts";

const TWO = { game: "connect-four", seats: [ME, ME], options: { first: 1 } } as const;

const EMPTY_ROWS = "[0,0,0,0,0,0,0],\n".repeat(5);
const boardFile = (bottom: string) => `// By hand\n[\n${EMPTY_ROWS}[${bottom}],\n]`;

const cells = (page, name) => page.getByRole("cell", { name }).allTextContents();

async function press(page, columns: string) {
  for (const column of columns) await sending(page, () => page.keyboard.press(column));
}

test("a disc falls before the server answers", async ({ page }) => {
  await startGame(page, { ...TWO, seats: [ME, EASY_BOT] });
  const release = await holdMoves(page);
  await columnOf(page, 3).click();
  expect(await cells(page, /player/)).toEqual(["column 3, row 6, player 1"]);
  release();
  await expect.poll(() => cells(page, /player 2/)).toHaveLength(1);
});

test("a full column is refused, and the turn is kept", async ({ page }) => {
  await startGame(page, TWO);
  await press(page, "111111");
  await page.keyboard.press("1");
  await expectRefusal(page, "Column 1 is full.");
  await dropIn(page, 2);
  expect(await cells(page, /column 2.*player/)).toEqual(["column 2, row 6, player 1"]);
  await expectRefusal(page, /^$/);
});

test("every winning disc is lit, and the review offers another try", async ({ page }) => {
  await startGame(page, TWO);
  await press(page, "112244553");
  expect(await boardOf(page).locator(".lit").count()).toBe(5);

  await openReview(page);
  expect(await cells(page, /winning/)).toHaveLength(5);
  const worst = page.getByRole("heading", { name: "One to learn from" }).locator("..");
  await worst.getByRole("button", { name: "Try again from here" }).waitFor();
  await page.getByLabel("Whose play").selectOption({ index: 1 });
  const move = Number(/Move (\d+)/.exec(await worst.innerText())![1]);
  await worst.getByRole("button", { name: "Try again from here" }).click();

  await page.locator(`${MAY_MOVE}[data-phase="playing"]`).waitFor();
  await page.getByRole("button", { name: "Hint" }).waitFor();
  const players = page.getByRole("list", { name: "Players" }).getByRole("listitem");
  expect(await players.first().innerText()).toContain("Hard bot");
  expect(await cells(page, /player/)).toHaveLength(move - 1);

  await resign(page);
  await openReview(page);
  await page.getByText("only the moves from there on are judged").waitFor();
  await page.getByText("Too little was played to judge.").first().waitFor();
  expect(await page.getByRole("heading", { name: /^Move \d/ }).count()).toBe(0);
});

test("a board comes by picker, drop or paste, and a bad one changes nothing", async ({ page }) => {
  await page.goto("/play/connect-four");
  const loader = page.getByRole("group", { name: "Starting board" });
  const expectLoaded = (...tokens) => expect.poll(() => cells(page, /player/)).toEqual(tokens);
  const expectRefused = (reason) =>
    expect.poll(() => loader.getByRole("alert").innerText()).toContain(reason);

  async function pick(buffer: Buffer) {
    const opening = page.waitForEvent("filechooser");
    await loader.getByRole("button", { name: "Choose a file" }).click();
    await (await opening).setFiles({ name: "board.json", mimeType: "application/json", buffer });
  }

  await page.getByText("Start from a position", { exact: true }).click();
  await pick(Buffer.from(`\uFEFF${boardFile("1,0,0,0,0,0,0")}`, "utf16le"));
  await expectLoaded("column 1, row 6, player 1");
  await pick(Buffer.from(boardFile("1,0,7,0,0,0,0")));
  await expectRefused("Row 6, column 3");
  await pick(Buffer.alloc(64 * 1024 + 1, " "));
  await expectRefused("over 64 KiB");
  await expectLoaded("column 1, row 6, player 1");
  await page.getByRole("button", { name: "Start the game" }).click();
  await page.getByText("The starting board was refused").waitFor();
  await expectAccessible(page);

  await loader.evaluate((zone, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "board.json"));
    zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, boardFile("0,2,0,0,0,0,0"));
  await expectLoaded("column 2, row 6, player 2");

  await page.context().grantPermissions(["clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), boardFile("0,0,1,0,0,0,0"));
  await page.keyboard.press("ControlOrMeta+V");
  await expectLoaded("column 3, row 6, player 1");

  await loader.getByRole("button", { name: "Paste as text" }).click();
  await loader.getByRole("textbox").fill(boardFile("0,0,0,2,0,0,0"));
  await page.getByRole("button", { name: "Start the game" }).click();
  await page.locator(MAY_MOVE).waitFor();
  await expectLoaded("column 4, row 6, player 2");
});
