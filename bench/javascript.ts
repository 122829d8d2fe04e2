// Counts the JavaScript that a browser with an empty cache fetches for a screen, and fails if it is over budget.
import { chromium } from '@playwright/test';
import { findChromium } from '../e2e/support/chromium';
import { Portal } from '../e2e/support/Portal';
import { budgets, scriptFigure } from './browser/budgets';
import { coldLoad, usable } from './browser/coldLoad';
import { printFigures } from './report';
import { patchbayAt, staffMember, stranger } from './browser/site';

const browser = await chromium.launch({ executablePath: findChromium() });
const portal = await Portal.start();
try {
  const site = patchbayAt(portal.url);
  const signIn = await coldLoad(browser, stranger(site), site.signInPath, usable.signIn);
  const list = await coldLoad(browser, await staffMember(browser, site), site.listPath, usable.list);

  const figures = [
    scriptFigure('JavaScript before sign-in is usable', signIn.scriptKb, budgets.signIn),
    scriptFigure('JavaScript before the first list shows rows', list.scriptKb, budgets.list),
  ];
  printFigures(figures);
} finally {
  await browser.close();
  await portal.discard();
}
