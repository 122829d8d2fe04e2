import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect, type Browser, type Page } from '@playwright/test';
import { signIn } from '../../../cypress/journeys/signIn';
import { findChromium } from '../../support/chromium';
import { perform } from '../../support/perform';
import { toneWav } from './tones';

/** Runs in the page. It keeps the browser from removing a steady tone as noise, and listens to what the page plays. */
function listen() {
  const { mediaDevices } = navigator;
  const ask = mediaDevices.getUserMedia.bind(mediaDevices);
  const raw = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
  mediaDevices.getUserMedia = ({ audio }) => ask({ audio: { ...Object(audio), ...raw } });

  const { play } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.play = function () {
    const context = new AudioContext({ sampleRate: 8000 });
    const analyser = new AnalyserNode(context, { fftSize: 2048, smoothingTimeConstant: 0 });
    context.createMediaStreamSource(this.srcObject).connect(analyser);
    window.loudestHertz = () => {
      const levels = new Float32Array(analyser.frequencyBinCount);
      analyser.getFloatFrequencyData(levels);
      const peak = Math.max(...levels);
      return peak > -50 ? (levels.indexOf(peak) * context.sampleRate) / analyser.fftSize : 0;
    };
    return play.call(this);
  };
}

/** The demo's customer in a Chromium whose microphone says one tone. */
export class BrowserPhone {
  private constructor(
    private readonly browser: Browser,
    readonly page: Page,
    readonly tone: number,
    private readonly folder: string,
  ) {}

  static async signIn(baseURL: string, tone: number): Promise<BrowserPhone> {
    const folder = mkdtempSync(join(tmpdir(), 'patchbay-browser-'));
    const voice = join(folder, 'voice.wav');
    writeFileSync(voice, toneWav(tone, 10, 48_000));
    const browser = await chromium.launch({
      executablePath: findChromium(),
      args: [
        '--use-fake-device-for-media-stream',
        '--use-fake-ui-for-media-stream',
        `--use-file-for-fake-audio-capture=${voice}`,
        '--autoplay-policy=no-user-gesture-required',
      ],
    });
    const page = await (
      await browser.newContext({ baseURL, reducedMotion: 'reduce', permissions: ['microphone'] })
    ).newPage();
    page.setDefaultTimeout(45_000);
    await page.addInitScript(listen);
    await perform(page, signIn('customer'));
    return new BrowserPhone(browser, page, tone, folder);
  }

  get panel() {
    return this.page.getByRole('dialog', { name: 'Phone' });
  }

  press(name: string): Promise<void> {
    return this.panel.getByRole('button', { name, exact: true }).click();
  }

  async turnOn(lineId: string): Promise<void> {
    await this.page.getByRole('button', { name: 'Phone, off' }).click();
    await this.panel.getByLabel('Line').selectOption(lineId);
    await this.press('Turn on');
    await expect(this.panel.getByText('Ready')).toBeVisible({ timeout: 40_000 });
  }

  async dial(keys: string): Promise<void> {
    await this.panel.getByLabel('Number or extension').fill(keys);
    await this.press('Call');
  }

  /** 0 is silence. */
  async hears(hertz: number): Promise<void> {
    const offBy = async () =>
      Math.abs((await this.page.evaluate(() => window.loudestHertz?.() ?? -100)) - hertz);
    await expect.poll(offBy, { intervals: [200] }).toBeLessThan(10);
  }

  async close(): Promise<void> {
    await this.browser.close();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
