import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect } from '@playwright/test';
import { Webhook } from 'standardwebhooks';
import type { Api } from './Api';

/** A webhook for new customers and lines, with its receiver on loopback. */
export class Listener {
  /** By `webhook-id`, so a repeat counts once. */
  private readonly heard = new Map<string, string>();
  private webhook: { id: string; secret: string };

  private constructor(private readonly api: Api) {}

  static async start(api: Api) {
    const listener = new Listener(api);
    const server = createServer(async (request, response) => {
      // A server that is killed may leave a request half sent.
      const body = await text(request).catch(() => undefined);
      if (body === undefined) return;
      const { type, data } = new Webhook(listener.webhook.secret).verify(body, request.headers);
      listener.heard.set(request.headers['webhook-id'], `${type} ${data.id}`);
      response.end();
    });
    await once(server.listen(0, '127.0.0.1').unref(), 'listening');
    const url = `http://127.0.0.1:${server.address().port}`;
    listener.webhook = await api.send('POST', '/v2/webhooks', {
      url,
      events: ['customer.created', 'line.created'],
    });
    return listener;
  }

  /** There is one delivery for each record and none for anything else, whether or not it has been sent yet. */
  async verifyLog() {
    const log = await this.api.listAll(`/v2/webhooks/${this.webhook.id}/deliveries`);
    expect(log.map(({ type, record_id }) => `${type} ${record_id}`).sort()).toEqual(await this.expected());
  }

  /** One that a kill cut short holds the rest up until its lease is over. */
  async verifyHeard() {
    await expect
      .poll(() => [...this.heard.values()].sort(), { timeout: 120_000 })
      .toEqual(await this.expected());
  }

  private async expected() {
    const [customers, lines] = [
      await this.api.listAll('/v2/customers'),
      await this.api.listAll('/v2/phone_lines'),
    ];
    return [
      ...customers.map(({ id }) => `customer.created ${id}`),
      ...lines.map(({ id }) => `line.created ${id}`),
    ].sort();
  }
}
