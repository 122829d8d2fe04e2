// The messaging side of an account at the stand-in for Telnyx. The fields and codes are those of Telnyx's API reference.
import { randomUUID } from 'node:crypto';
import type { Request } from './Account';
import { notFound, refusal, type Reply } from './replies';

export class Messaging {
  readonly senders: { phone_number: string; messaging_profile_id: string | null }[] = [];
  readonly messages: {
    id: string;
    from: string;
    to: string;
    text: string;
    status: string;
    errors: object[];
  }[] = [];
  /** Each is from one of the account's numbers, and holds for all of its profile. */
  optOuts: { from: string; to: string; messaging_profile_id: string | null }[] = [];

  addSender(phone_number: string, messaging_profile_id: string | null = randomUUID()) {
    this.senders.push({ phone_number, messaging_profile_id });
    return phone_number;
  }

  replyStop(to: string, from: string) {
    this.optOuts.push({ from, to, messaging_profile_id: this.profileOf(from) });
  }

  replyStart(to: string) {
    this.optOuts = this.optOuts.filter((optOut) => optOut.to !== to);
  }

  answer({ operation, query, body }: Request): Reply {
    const page = (data: object[]) => ({ body: { data, meta: { page_number: 1, total_pages: 1 } } });
    if (operation === 'GET /phone_numbers/messaging') return page(this.senders);
    if (operation === 'GET /messaging_optouts')
      return page(this.optOuts.filter(({ from }) => from === query.get('filter[from]')));
    if (operation === 'POST /messages') return this.send(String(body.from), String(body.to), body.text);
    if (operation.startsWith('GET /messages/')) return this.read(operation.split('/').at(-1));
    return notFound;
  }

  private send(from: string, to: string, text: unknown): Reply {
    const profile = this.profileOf(from);
    if (!profile) return refusal(400, '40305', "The 'from' address has no messaging profile.");
    if (!/^\+\d{8,15}$/.test(to)) return refusal(400, '40310', "The 'to' address is not valid.");
    if (typeof text !== 'string' || !text) return refusal(400, '40316', 'The message has no content.');
    if (this.optOuts.some((optOut) => optOut.to === to && optOut.messaging_profile_id === profile))
      return refusal(400, '40300', 'The recipient has sent STOP.');
    const id = randomUUID();
    this.messages.push({ id, from, to, text, status: 'queued', errors: [] });
    return this.read(id);
  }

  private read(id?: string): Reply {
    const found = this.messages.find((message) => message.id === id);
    if (!found) return notFound;
    const { from, to, status, ...rest } = found;
    return { body: { data: { ...rest, from: { phone_number: from }, to: [{ phone_number: to, status }] } } };
  }

  private profileOf(number: string) {
    return this.senders.find(({ phone_number }) => phone_number === number)?.messaging_profile_id ?? null;
  }
}
