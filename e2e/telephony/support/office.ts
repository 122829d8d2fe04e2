import { randomUUID } from 'node:crypto';
import type { Api } from './api';
import type { Carrier } from './Carrier';
import type { Seat } from './test';

export const allWeek = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'].map((day) => ({
  day,
  from: '00:00',
  to: '24:00',
}));

/** A business of its own, with ways to give it seats and numbers through the API. */
export async function newOffice(
  { staff, carrier }: { staff: Api; carrier: Carrier },
  seat: (fields?: object) => Promise<Seat>,
) {
  const { id: customer_id } = await staff.post('/v2/customers', {
    type: 'business',
    business_name: 'Lakeside Dental',
    first_name: 'Dana',
    last_name: 'Lake',
    email: `${randomUUID()}@lakeside.example`,
  });
  const base = `/v2/customers/${customer_id}`;
  return {
    customer_id,
    base,
    async seat(extension: string, display_name: string, fields = {}) {
      const line = await seat({ customer_id, ...fields });
      const entry = await staff.post(`${base}/extensions`, {
        extension,
        display_name,
        phone_line_id: line.id,
      });
      return { ...line, extension_id: entry.id };
    },
    async number(destination?: object) {
      const [offer] = (await staff.get('/v2/number_inventory?state=TX&limit=1')).data;
      const { id, number } = await staff.post('/v2/phone_numbers', { phone_number: offer.phone_number });
      await carrier.sell(number);
      await staff.post(`/v2/phone_numbers/${id}/assign`, { customer_id });
      if (destination) await staff.put(`/v2/phone_numbers/${id}`, { destination });
      return { id, number };
    },
    /** What became of each ended call from this number, leg by leg. */
    async storiesFrom(from: string) {
      const { data } = await staff.get(
        `/v2/cdr?customer_id=${customer_id}&from_number=${from.slice(1)}&ended_at=present:&sort=start_time`,
      );
      const stories = [];
      for (const { id, result } of data.filter(({ switch_call_id }) => !switch_call_id.includes('~'))) {
        const { data: legs } = await staff.get(`/v2/call_logs/${id}/legs`);
        const told = legs.map(({ reason, detail, destination: { type, number }, destination_label }) =>
          [reason, detail, type === 'voicemail' && 'box', destination_label?.split(' · ')[0] ?? number]
            .filter(Boolean)
            .join(' '),
        );
        stories.push([...told, result]);
      }
      return stories;
    },
  };
}
