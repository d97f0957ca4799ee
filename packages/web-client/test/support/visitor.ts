import type { Page } from 'playwright-core';

/** Someone at one tab of the site. They find things as a person would: by role, label and text. */
export class Visitor {
  readonly page: Page;
  readonly name: string;
  readonly #siteUrl: string;

  constructor(page: Page, name: string, siteUrl: string) {
    this.page = page;
    this.name = name;
    this.#siteUrl = siteUrl;
  }

  async open(path = '') {
    await this.page.goto(new URL(path, this.#siteUrl).href);
  }

  async openAnotherTab() {
    const tab = new Visitor(await this.page.context().newPage(), this.name, this.#siteUrl);
    await tab.open(this.page.url());
    return tab;
  }

  sees(text: string | RegExp) {
    return this.page.getByText(text, { exact: true }).first().waitFor();
  }

  stopsSeeing(text: string | RegExp) {
    return this.page.getByText(text, { exact: true }).waitFor({ state: 'detached' });
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  seat(seat: number) {
    return this.page.getByRole('list', { name: 'Players' }).getByRole('listitem').nth(seat);
  }

  /** Presses Tab past the players' names, which are links, until the focus is on the board. */
  async tabToBoard() {
    const focused = this.page.locator('.game-room-board :focus');
    await this.page.locator('.game-room-board button').first().waitFor();
    for (let tabs = 0; tabs < 5 && (await focused.count()) === 0; tabs++) await this.page.keyboard.press('Tab');
    await focused.waitFor();
  }

  async giveName(button: string) {
    await this.page.getByLabel('Your name').fill(this.name);
    await this.button(button).first().click();
  }

  /** Opens a table as a newcomer, and gives its code. */
  async host(game = 'Tic-tac-toe') {
    await this.open();
    await this.page.getByLabel('Your name').fill(this.name);
    await this.card(game)
      .getByRole('button', { name: /Play (a friend|with friends)/ })
      .click();
    return this.code();
  }

  /** A game's card on the home page. */
  card(game: string) {
    return this.page.getByRole('listitem').filter({ has: this.page.getByRole('heading', { name: game, exact: true }) });
  }

  /** Fills in a game's own form as a newcomer: radio buttons by name, and menus by label. */
  async start(gameId: string, choices: string[], menus: Record<string, string> = {}) {
    await this.open(`games/${gameId}`);
    for (const name of choices) await this.page.getByRole('radio', { name }).check();
    for (const [name, label] of Object.entries(menus)) {
      await this.page.getByRole('combobox', { name }).selectOption({ label });
    }
    await this.giveName('Start the game');
  }

  click(link: string | RegExp) {
    return this.page.getByRole('link', { name: link }).click();
  }

  async code() {
    return (await this.page.getByRole('img', { name: /^Table code/ }).textContent()) ?? '';
  }

  /** Follows a link, or a code as a link, as a newcomer. */
  async follow(link: string) {
    await this.open(link);
    await this.giveName('Take a seat');
  }

  link() {
    return this.page.getByRole('textbox', { name: 'Link to this table' }).inputValue();
  }
}
