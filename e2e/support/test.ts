import { test as base, expect } from '@playwright/test';
import { Portal } from './Portal';

/** Playwright's `test`, with the demo running. An uncaught error in the page fails the test. */
export const test = base.extend<{ allowPageErrors: boolean }, { portal: Portal }>({
  portal: [
    // Playwright reads a fixture's needs from this pattern, so it must be there even when empty.
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const portal = await Portal.demo();
      await use(portal);
      await portal.discard();
    },
    { scope: 'worker', timeout: 300_000 },
  ],
  baseURL: ({ portal }, use) => use(portal.url),
  allowPageErrors: [false, { option: true }],
  page: async ({ page, allowPageErrors }, use) => {
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await use(page);
    if (!allowPageErrors) expect(errors).toEqual([]);
  },
});

export { expect };
