import { request as requestHttp } from 'node:http';
import { request as requestHttps } from 'node:https';
import { useAgent } from 'request-filtering-agent';
import { Webhook } from 'standardwebhooks';

export interface Message {
  id: string;
  url: string;
  body: string;
  secrets: string[];
}

export interface Outcome {
  response_status: number | null;
  /** Null if the receiver took it. */
  error: string | null;
}

const failures: Record<string, string> = {
  ENOTFOUND: 'Its host name is not known.',
  EAI_AGAIN: 'Its host name is not known.',
  ECONNREFUSED: 'It refused the connection.',
};

/** Posts signed messages to public addresses, and to the private ones that the operator allows. */
export class Sender {
  constructor(
    private readonly allowedRanges: string[],
    private readonly patienceSeconds = 10,
  ) {}

  /** Reads no more of the answer than its status, and follows no redirect. */
  send({ id, url, body, secrets }: Message): Promise<Outcome> {
    const now = new Date();
    const headers = {
      'content-type': 'application/json',
      'user-agent': 'Patchbay',
      'webhook-id': id,
      'webhook-timestamp': Math.floor(now.getTime() / 1000),
      'webhook-signature': secrets.map((secret) => new Webhook(secret).sign(id, now, body)).join(' '),
    };
    const agent = useAgent(url, { allowIPAddressList: this.allowedRanges });
    const signal = AbortSignal.timeout(this.patienceSeconds * 1000);
    const request = url.startsWith('https:') ? requestHttps : requestHttp;

    return new Promise((resolve) => {
      request(url, { method: 'POST', headers, agent, signal }, (response) => {
        response.destroy();
        resolve(outcomeOf(response.statusCode ?? 0));
      })
        .on('error', (error) => resolve({ response_status: null, error: this.explain(error, signal) }))
        .end(body);
    });
  }

  /** The library's own words name the address that a host resolved to, which is not the reseller's to know. */
  private explain({ code = '', message }: NodeJS.ErrnoException, signal: AbortSignal): string {
    if (signal.aborted) return `It did not answer within ${this.patienceSeconds} seconds.`;
    if (message.includes('is not allowed'))
      return 'Its address is a private one, which this server may not call.';
    return failures[code] ?? `The connection failed (${code}).`;
  }
}

function outcomeOf(status: number): Outcome {
  if (status >= 200 && status < 300) return { response_status: status, error: null };
  const isRedirect = status >= 300 && status < 400;
  return {
    response_status: status,
    error: isRedirect ? 'It answered with a redirect, which is not followed.' : `It answered ${status}.`,
  };
}
