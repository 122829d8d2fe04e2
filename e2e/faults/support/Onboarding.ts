import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { street } from '../../../server/src/testing/fixtures';
import type { Api } from './Api';

const writers = 4;
const areaCodes = [
  212, 312, 314, 415, 512, 617, 702, 713, 206, 303, 305, 404, 503, 602, 615, 801, 816, 901, 916, 919,
];

/** Onboards customers without pause, several at once, and remembers what was acknowledged. Each step writes several tables. */
export class Onboarding {
  private readonly done: Record<'customer' | 'device' | 'port' | 'number' | 'line', string>[] = [];
  private begun = 0;
  private isStopping = false;
  private running: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly api: Api,
    private readonly modelId: string,
    private readonly numberIds: string[],
  ) {}

  static async prepare(api: Api) {
    const numbers = areaCodes.flatMap((area) =>
      Array.from({ length: 100 }, (_, index) => `${area}555${String(100 + index).padStart(4, '0')}`),
    );
    await api.send('POST', '/v2/imports/numbers', ['phone number', ...numbers].join('\n'));
    const [model] = await api.listAll('/v2/device_models?model_name=HT802');
    return new Onboarding(
      api,
      model.id,
      (await api.listAll('/v2/phone_numbers')).map(({ id }) => id),
    );
  }

  /** Writes while `faults` runs, and finishes the customers that it has begun. */
  async during(faults: () => Promise<void>) {
    this.isStopping = false;
    this.running = Promise.all(Array.from({ length: writers }, () => this.write()));
    await Promise.all([this.running, faults().finally(() => (this.isStopping = true))]);
  }

  /** Resolves at some moment in the middle of writing. */
  async underWay() {
    const before = this.done.length;
    await Promise.race([
      this.running,
      expect.poll(() => this.done.length, { timeout: 120_000, intervals: [20] }).toBeGreaterThan(before),
    ]);
    await sleep(Math.random() * 300);
  }

  /** Everything that was acknowledged is there, once and whole, and nothing else is. */
  async verify(api = this.api) {
    const sorted = (values: string[]) => values.sort();
    const expected = (pick: (ids: Onboarding['done'][number]) => string) => sorted(this.done.map(pick));
    const found = async (path: string, pick: (item) => string) => sorted((await api.listAll(path)).map(pick));

    expect(await found('/v2/customers', (customer) => customer.id + customer.portal_access)).toEqual(
      expected((ids) => ids.customer + true),
    );
    expect(
      await found('/v2/phone_lines', (line) => line.id + line.customer_id + line.primary_number_id),
    ).toEqual(expected((ids) => ids.line + ids.customer + ids.number));
    expect(
      await found('/v2/phone_numbers?status=enabled', (number) => number.id + number.phone_line_id),
    ).toEqual(expected((ids) => ids.number + ids.line));
    expect(
      await found('/v2/devices?embed=ports', ({ id, customer_id, ports }) =>
        [id, customer_id, ports.length, ports[0].phone_line_id].join(),
      ),
    ).toEqual(expected((ids) => [ids.device, ids.customer, 2, ids.line].join()));
    for (const resource of ['customers', 'users', 'addresses', 'phone_lines']) {
      const audited = await found(
        `/v2/audit_log?resource=${resource}&action=create`,
        (entry) => entry.customer_id,
      );
      expect(audited, `the audit log of ${resource}`).toEqual(expected((ids) => ids.customer));
    }
    return this.done.length;
  }

  private async write() {
    while (!this.isStopping) {
      const index = this.begun++;
      const post = (path: string, body: object) => this.api.send('POST', path, body);
      const { id: customer } = await post('/v2/customers', {
        first_name: 'Grace',
        last_name: `Number ${index}`,
        email: `grace${index}@mail.example`,
        portal_access: true,
      });
      await post(`/v2/customers/${customer}/addresses`, street);
      const { data } = await post('/v2/devices', {
        model_id: this.modelId,
        macs: [`02005E${String(index).padStart(6, '0')}`],
      });
      const { id: device, ports } = await this.api.send('GET', `/v2/devices/${data[0].id}?embed=ports`);
      const [port, number] = [ports[0].id, this.numberIds[index]];
      const { id: line } = await post(`/v2/customers/${customer}/phone_lines`, {
        primary_number_id: number,
        ports: [port],
      });
      this.done.push({ customer, device, port, number, line });
    }
  }
}
