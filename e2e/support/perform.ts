// Runs journeys in Playwright.
import { expect, type Locator, type Page } from '@playwright/test';
import { mailedLink } from '../../cypress/outbox.js';
import type { Element, Step, Target } from '../../cypress/journeys/steps';

function byRole(scope: Page | Locator, { role, name }: Element): Locator {
  return scope.getByRole(role as Parameters<Page['getByRole']>[0], { name, exact: true });
}

function find(page: Page, { within, isFirst, ...target }: Target): Locator {
  if (isFirst) return find(page, { within, ...target }).first();
  const scope = within ? byRole(page, within) : page;
  if ('role' in target) return byRole(scope, target);
  if ('label' in target) return scope.getByLabel(target.label, { exact: true });
  return scope.getByText(target.text, { exact: true }).filter({ visible: true });
}

function performStep(page: Page, step: Step, dataDir?: string): Promise<unknown> {
  switch (step.action) {
    case 'visit':
      return page.goto(step.path);
    case 'reload':
      return page.reload();
    case 'use a phone':
      return page.setViewportSize({ width: 375, height: 740 });
    case 'see value':
      return expect(find(page, step.target)).toHaveValue(step.value);
    case 'follow mail':
      return mailedLink(dataDir ?? '', step.to).then((link) => page.goto(link));
    case 'press':
      return page.keyboard.press(step.key);
    case 'see disabled':
      return expect(find(page, step.target)).toBeDisabled();
    case 'click':
      return find(page, step.target).click();
    case 'fill':
      return find(page, step.target).fill(step.value);
    case 'attach':
      return find(page, step.target).setInputFiles({
        name: step.fileName,
        mimeType: 'application/octet-stream',
        buffer: Buffer.from(step.content),
      });
    case 'choose':
      return find(page, step.target).selectOption({ label: step.option });
    case 'see':
      return expect(find(page, step.target).first()).toBeVisible();
    case 'not see':
      return expect(find(page, step.target)).toHaveCount(0);
    case 'arrive':
      return expect(page).toHaveURL(({ pathname }) => step.path.test(pathname));
  }
}

/** `dataDir` is the portal's, for steps that read its mail. */
export async function perform(page: Page, steps: Step[], dataDir?: string): Promise<void> {
  for (const step of steps) await performStep(page, step, dataDir);
}
