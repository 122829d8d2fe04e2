import { signIn } from '../cypress/journeys/signIn';
import { heading, see } from '../cypress/journeys/steps';
import { perform } from './support/perform';
import { expect, test } from './support/test';

test('a long list draws every row, begins each page at its top, and opens a row in another tab', async ({
  page,
  context,
}) => {
  await perform(page, [...signIn('partner'), see(heading('Overview'))]);
  await page.goto('/customers?limit=100');
  const rows = page.getByRole('table').locator('tbody').getByRole('row');
  await expect(rows).toHaveCount(100);

  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(page).toHaveURL(/page=2/);
  await expect(page.getByRole('table')).toHaveAttribute('aria-busy', 'false');
  await expect(rows.first()).toBeInViewport();

  const opening = context.waitForEvent('page');
  await rows
    .first()
    .getByRole('cell')
    .nth(2)
    .click({ modifiers: ['ControlOrMeta'] });
  await expect(await opening).toHaveURL(/\/customer\//);
  await expect(page).toHaveURL(/page=2/);
});
