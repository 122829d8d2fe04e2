import type { Browser, Locator, Page } from '@playwright/test';
import { usable } from './coldLoad';
import type { Figure } from '../report';
import type { Visitor } from './site';
import { median, runs } from '../statistics';
import { throttleCpu, throttleNetwork } from './throttle';

const cpuSlowdown = 4;
const [limitMs, rowsLimitMs] = [100, 350];
/** How long a click is left alone, since polling would take the processor from the page. */
const settleMs = 900;

interface Reaction {
  /** From the click to the next paint, as Interaction to Next Paint counts it. */
  paintMs: number;
  /** From the click to the frame that shows the last change to the rows. */
  rowsMs: number;
  /** The same for the first change, which fills the screen. */
  firstRowsMs: number;
}

/** Ticks rows of a list of 100 and sorts it, on a slowed processor. */
export async function measureInteractions(browser: Browser, visitor: Visitor): Promise<Figure[]> {
  const page = await browser.newPage(visitor);
  await throttleNetwork(page);
  await page.goto('/customers?limit=100');
  await page.locator(usable.list).nth(99).waitFor();
  await page.waitForLoadState('networkidle');
  await throttleCpu(page, cpuSlowdown);

  const ticks: Reaction[] = [];
  const sorts: Reaction[] = [];
  const headers = page.locator('thead button');
  const columns = await headers.count();
  for (let run = 0; run < runs; run++) {
    // Sorting clears the selection, so each tick is a first one, which also brings up the bar of actions.
    ticks.push(await reactionTo(page, page.locator(usable.list).first()));
    sorts.push(await reactionTo(page, headers.nth(run % columns)));
  }
  await page.close();
  const firstRowsMs = median(sorts.map((sort) => sort.firstRowsMs));

  return [
    paintFigure(`Ticking one of 100 rows, CPU slowed ${cpuSlowdown} times`, ticks),
    paintFigure('The first tick on the page', ticks.slice(0, 1)),
    paintFigure('Sorting them', sorts),
    {
      name: 'Until sorted rows fill the screen',
      measured: `${firstRowsMs.toFixed(0)} ms`,
      target: { text: `at most ${rowsLimitMs} ms`, met: firstRowsMs <= rowsLimitMs },
    },
    {
      name: 'Until all 100 are drawn',
      measured: `${median(sorts.map(({ rowsMs }) => rowsMs)).toFixed(0)} ms`,
    },
  ];
}

function paintFigure(name: string, reactions: Reaction[]): Figure {
  const times = reactions.map(({ paintMs }) => paintMs);
  return {
    name,
    measured: `${median(times)} ms (${Math.min(...times)} to ${Math.max(...times)})`,
    target: { text: `under ${limitMs} ms`, met: median(times) < limitMs },
  };
}

async function reactionTo(page: Page, control: Locator): Promise<Reaction> {
  await control.hover();
  const watch = await page.evaluateHandle(watchReaction);
  await page.mouse.down();
  await page.mouse.up();
  await page.waitForTimeout(settleMs);
  await page.waitForFunction(({ isOver }) => isOver(), watch);
  // The browser reports an event's timing a little after its frame.
  await page.waitForTimeout(settleMs / 3);
  return watch.evaluate(({ finish }) => finish());
}

/** Runs in the page. */
function watchReaction(): { isOver: () => boolean; finish: () => Reaction } {
  const table = document.querySelector('table');
  if (!table) throw new Error('The page has no table.');

  // The browser reports no event that is quicker than this.
  const durationThreshold = 16;
  const durations = [durationThreshold];
  const events = new PerformanceObserver((list) => {
    for (const { name, duration } of list.getEntries())
      if (['pointerdown', 'pointerup', 'click'].includes(name)) durations.push(duration);
  });
  const slowEvents = { type: 'event', durationThreshold };
  events.observe(slowEvents);

  let [clickedAt, drawnAt, filledAt] = [NaN, NaN, NaN];
  addEventListener('click', ({ timeStamp }) => (clickedAt = timeStamp), { capture: true, once: true });
  const changes = new MutationObserver((records) => {
    const movesRows = records.some(({ target }) => target.nodeName === 'TBODY');
    requestAnimationFrame(() =>
      setTimeout(() => {
        drawnAt = performance.now();
        if (movesRows) filledAt ||= drawnAt;
      }),
    );
  });
  changes.observe(table, { attributeFilter: ['aria-busy', 'data-selected'], childList: true, subtree: true });

  return {
    isOver() {
      return drawnAt > clickedAt && table.ariaBusy === 'false';
    },
    finish() {
      events.disconnect();
      changes.disconnect();
      return {
        paintMs: Math.max(...durations),
        rowsMs: drawnAt - clickedAt,
        firstRowsMs: filledAt - clickedAt,
      };
    },
  };
}
