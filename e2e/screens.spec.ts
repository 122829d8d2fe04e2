import { faultsOf } from './support/faultsOf';
import { screens } from './support/screens';
import { signIn } from '../cypress/journeys/signIn';
import { holdSession } from './support/holdSession';
import { perform } from './support/perform';
import { expect, test } from './support/test';

const views = {
  'on a laptop': { viewport: { width: 1440, height: 900 }, colorScheme: 'light' },
  'on a phone, in the dark': { viewport: { width: 375, height: 740 }, colorScheme: 'dark' },
} as const;

test.describe.configure({ mode: 'parallel' });

for (const [view, options] of Object.entries(views)) {
  test.describe(view, () => {
    test.use({ ...options, contextOptions: { reducedMotion: 'reduce' } });

    for (const { title, account, stops } of screens) {
      test(`${title} meet WCAG 2.2 AA, and fit`, async ({ page }) => {
        test.slow();
        const opensOwnPage = Object.values(stops)[0][0].action === 'visit';
        if (account) await (opensOwnPage ? holdSession(page, account) : perform(page, signIn(account)));
        for (const [name, steps] of Object.entries(stops)) {
          await perform(page, steps);
          expect.soft(await faultsOf(page), name).toEqual([]);
        }
      });
    }
  });
}
