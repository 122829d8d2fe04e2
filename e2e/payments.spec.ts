import { expect } from '@playwright/test';
import { signIn } from '../cypress/journeys/signIn';
import { perform } from './support/perform';
import { test } from './support/test';

test('a customer pays an invoice on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 740 });
  await perform(page, signIn('customer'));
  await page.getByRole('link', { name: 'See invoices' }).click();
  const unpaid = page.getByRole('row').filter({ hasText: /Open|Overdue/ });
  await unpaid.first().getByRole('link').click();
  await page.getByRole('button', { name: /^Pay / }).click();
  await page.getByRole('button', { name: 'Simulate Payment' }).click();
  await expect(page.getByText(/· Simulated$/)).toBeVisible();
  await expect(page.getByRole('button', { name: /^Pay / })).toBeHidden();
});

test('staff record part of a payment, and it bounces', async ({ page }) => {
  await perform(page, signIn('partner'));
  await page.goto('/invoices/overdue');
  await page.getByRole('row').nth(1).getByRole('link').first().click();
  await page.getByRole('button', { name: 'Record Payment' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Amount').fill('1.25');
  await dialog.getByLabel('Reference').fill('4471-B');
  await dialog.getByRole('button', { name: 'Record Payment' }).click();
  const payment = page.getByRole('listitem').filter({ hasText: '4471-B' });
  await payment.getByRole('button', { name: 'Refund or Bounce' }).click();
  await page.getByRole('button', { name: 'Take Back Payment' }).click();
  await expect(payment).toContainText('1.25 taken back');
});
