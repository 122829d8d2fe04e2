import { Type, type Static } from 'typebox';
import { matcher } from '../../core/http/validation';
import { nullable } from '../../core/schema';
import { reasonOf, Refusal } from '../../numbers/carrier/telnyx/failures';
import type { Listing } from '../../numbers/carrier/telnyx/shapes';
import type { TelnyxApi } from '../../numbers/carrier/telnyx/TelnyxApi';
import type { Delivery, TextCarrier } from './TextCarrier';

const words = Type.Optional(nullable(Type.String()));

const Message = Type.Object({
  id: Type.String(),
  to: Type.Array(Type.Object({ status: words })),
  errors: Type.Optional(nullable(Type.Array(Type.Object({ title: words, detail: words })))),
});
const message = matcher<{ data: Static<typeof Message> }>(Type.Object({ data: Message }));

const Sender = Type.Object({ phone_number: words, messaging_profile_id: words });
const senders = matcher<Listing<Static<typeof Sender>>>(Type.Object({ data: Type.Array(Sender) }));

const OptOut = Type.Object({ to: words });
const optOuts = matcher<Listing<Static<typeof OptOut>>>(Type.Object({ data: Type.Array(OptOut) }));

const failures = ['expired', 'sending_failed', 'delivery_failed'];

export function telnyxTexts(api: TelnyxApi): TextCarrier {
  return {
    async obstacleTo(from) {
      const sender = (await api.all('/phone_numbers/messaging', senders)).find(
        (each) => each.phone_number === from,
      );
      if (!sender) return 'The carrier account has no such number.';
      return sender.messaging_profile_id
        ? undefined
        : "This number has no messaging profile. Give it one in Telnyx's portal, and try again.";
    },

    async hasOptedOut(recipient, numbers) {
      for (const from of numbers) {
        const listed = await api.all('/messaging_optouts', optOuts, {
          'filter[from]': from,
          redaction_enabled: false,
        });
        if (listed.some(({ to }) => to === recipient)) return true;
      }
      return false;
    },

    async send(text) {
      try {
        const { data } = await api.post('/messages', message, { ...text, type: 'SMS' });
        return { ...deliveryOf(data), id: data.id };
      } catch (error) {
        if (error instanceof Refusal) return { status: 'failed', reason: error.reason };
        throw error;
      }
    },

    delivery: async (id) => deliveryOf((await api.get(`/messages/${encodeURIComponent(id)}`, message)).data),
  };
}

function deliveryOf({ to, errors }: Static<typeof Message>): Delivery {
  const status = to[0]?.status ?? '';
  if (failures.includes(status))
    return { status: 'failed', reason: reasonOf(errors ?? []) || 'The carrier could not deliver it.' };
  return { status: status === 'delivered' ? status : 'sent' };
}
