import type { Page } from '@playwright/test';

export const network = { roundTripMs: 40, megabitsPerSecond: 10 };

export async function throttleNetwork(page: Page): Promise<void> {
  const bytesPerSecond = (network.megabitsPerSecond * 1_000_000) / 8;
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: network.roundTripMs,
    downloadThroughput: bytesPerSecond,
    uploadThroughput: bytesPerSecond,
  });
}

export async function throttleCpu(page: Page, rate: number): Promise<void> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate });
}
