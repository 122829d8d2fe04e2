import type { Browser, Page } from '@playwright/test';
import type { Figure } from '../report';
import type { Visitor } from './site';

/** The dashboard has parcels and a chart, and the lists are of five remotes. */
const tour = ['/dashboard-overview', '/customers', '/devices', '/numbers', '/phone-lines', '/plans'];
const navigations = 200;
/** Until then the heap grows by design: code is loaded, and then compiled as it gets hot. */
const warmUp = 100;
const mostGrowth = 1.1;

interface Memory {
  heapMb: number;
  nodes: number;
  listeners: number;
}

/** Follows links in one tab, and compares its memory before and after, on the same page. */
export async function measureHeap(browser: Browser, visitor: Visitor): Promise<Figure[]> {
  const page = await browser.newPage(visitor);
  await page.goto('/customers');
  const memoryAfter = async (count: number): Promise<Memory> => {
    for (let left = count - 1; left >= 0; left--) await follow(page, tour[left % tour.length]);
    return memoryOf(page);
  };
  const before = await memoryAfter(warmUp);
  const after = await memoryAfter(navigations);
  await page.close();

  return [
    {
      name: `A tab's heap over ${navigations} navigations`,
      measured: `${before.heapMb.toFixed(1)} to ${after.heapMb.toFixed(1)} MB`,
      target: { text: `at most ${mostGrowth} times`, met: after.heapMb <= before.heapMb * mostGrowth },
    },
    { name: 'DOM nodes', measured: `${before.nodes} to ${after.nodes}` },
    { name: 'Event listeners', measured: `${before.listeners} to ${after.listeners}` },
  ];
}

async function follow(page: Page, path: string | undefined): Promise<void> {
  await page.click(`nav a[href="${path}"]`);
  await page.waitForFunction(
    (current) => document.querySelector(current) && !document.querySelector('main [aria-busy=true]'),
    `nav a[href="${path}"][aria-current]`,
  );
}

async function memoryOf(page: Page): Promise<Memory> {
  // For the page's charts and requests to finish.
  await page.waitForTimeout(2000);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devTools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await devTools.send('Memory.getDOMCounters');
  await devTools.detach();
  return { heapMb: usedSize / 1_000_000, nodes, listeners: jsEventListeners };
}
