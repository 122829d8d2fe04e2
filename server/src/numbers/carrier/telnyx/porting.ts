import type { PortDocument } from '@patchbay/shared-api/rules';
import { Problem } from '../../../core/http/Problem';
import type { Portability } from '../../porting/schemas';
import type { CarrierPort, KnownPort, PortApplication, Porting, PortProgress } from '../Porting';
import { postalFields } from './addresses';
import { reasonOf, Refusal } from './failures';
import { shapes, type PortingOrder } from './shapes';
import type { TelnyxApi } from './TelnyxApi';

const withNumbers = { include_phone_numbers: true };
const pathOf = ({ id }: KnownPort): string => `/porting_orders/${encodeURIComponent(id)}`;
const withPlus = (number: string): string => `+${number}`;

export function telnyxPorting(api: TelnyxApi, connectionId: string): Porting {
  const described = async (order: PortingOrder): Promise<CarrierPort> =>
    portOf(order, await numbersOf(api, order));

  async function act(port: CarrierPort, action: 'confirm' | 'cancel'): Promise<CarrierPort> {
    const { data } = await api.post(`${pathOf(port)}/actions/${action}`, shapes.portingOrder, {});
    return portOf(data, port.numbers);
  }

  return {
    check: (numbers) => checkPortability(api, numbers),
    async open(numbers, customer_reference) {
      const request = { phone_numbers: numbers.map(withPlus), customer_reference };
      const { data } = await api.post('/porting_orders', shapes.portingOrders, request);
      // The drafts exist by now, so a failure to list their numbers must not pass for a refusal to make them.
      return Promise.all(data.map(described)).catch(() => {
        throw new Problem(502, 'The carrier has not listed the order yet.');
      });
    },
    async find(reference) {
      const query = { ...withNumbers, 'filter[customer_reference]': reference };
      const orders = await api.all('/porting_orders', shapes.portingOrders, query);
      return Promise.all(orders.filter((order) => order.customer_reference === reference).map(described));
    },
    async read(port) {
      const answer = await api.get(pathOf(port), shapes.portingOrder, withNumbers).catch(asMissing);
      return answer && described(answer.data);
    },
    async submit(port, application) {
      const foc_datetime_requested = await timeFor(api, port, application.requested_date);
      // Telnyx deletes a document that no order takes within half an hour, so a try that fails leaves none behind.
      const loa = await upload(api, 'authorization', application);
      const invoice = await upload(api, 'bill', application);
      await api.patch(pathOf(port), shapes.anything, {
        ...accountFields(application),
        documents: { loa, invoice },
        activation_settings: { foc_datetime_requested },
        phone_number_configuration: { connection_id: connectionId },
      });
      return act(port, 'confirm');
    },
    async cancel(port) {
      if (port.progress.stage !== 'draft') return act(port, 'cancel');
      await api.delete(pathOf(port));
      return { ...port, progress: { stage: 'cancelled' } };
    },
  };
}

async function checkPortability(api: TelnyxApi, numbers: string[]): Promise<Portability[]> {
  const { data } = await api.post('/portability_checks', shapes.portability, {
    phone_numbers: numbers.map(withPlus),
  });
  return numbers.map((number) => {
    const result = data.find(({ phone_number }) => phone_number === withPlus(number));
    if (result?.portable) return { number, portable: true, reason: null };
    // It is a code, such as `no_coverage`.
    const detail = result?.not_portable_reason
      ?.replaceAll('_', ' ')
      .replace(/^./, (first) => first.toUpperCase());
    return { number, portable: false, reason: reasonOf([{ detail }]) || 'The carrier gave no reason.' };
  });
}

/** An order lists only its first 50 numbers. */
async function numbersOf(api: TelnyxApi, order: PortingOrder): Promise<string[]> {
  let listed = order.phone_numbers ?? [];
  if (listed.length === 0 || listed.length < (order.porting_phone_numbers_count ?? 0)) {
    const query = { 'filter[porting_order_status]': order.status.value };
    const inStatus = await api.all('/porting_phone_numbers', shapes.portingNumbers, query);
    listed = inStatus.filter(({ porting_order_id }) => porting_order_id === order.id);
    // Its status has changed between the two requests.
    if (listed.length < (order.porting_phone_numbers_count ?? 1))
      throw new Problem(502, 'The carrier has not listed the order yet.');
  }
  return listed.map(({ phone_number }) => phone_number.replace('+', ''));
}

function portOf(order: PortingOrder, numbers: string[]): CarrierPort {
  return { id: order.id, numbers, supportKey: order.support_key ?? null, progress: progressOf(order) };
}

function progressOf({ status, activation_settings }: PortingOrder): PortProgress {
  const at = new Date(activation_settings?.foc_datetime_actual ?? NaN);
  switch (status.value) {
    case 'draft':
    case 'cancelled':
      return { stage: status.value };
    case 'exception':
      return { stage: 'rejected', reason: reasonOf(status.details ?? []) || 'The carrier gave no reason.' };
    case 'foc-date-confirmed':
      return Number.isNaN(at.getTime()) ? { stage: 'submitted' } : { stage: 'confirmed', at };
    case 'cancel-pending':
      return { stage: 'cancel_pending' };
    case 'ported':
      return { stage: 'completed' };
    default:
      return { stage: 'submitted' };
  }
}

/** Telnyx takes only a time in one of the order's windows. This is the first on or after the day, never before it. */
async function timeFor(api: TelnyxApi, port: KnownPort, day: string): Promise<string> {
  const windows = await api.all(`${pathOf(port)}/allowed_foc_windows`, shapes.portingWindows);
  if (windows.length === 0) return `${day}T17:00:00Z`;
  const starts = windows.map(({ started_at }) => new Date(started_at).toISOString()).sort();
  const first = starts.find((start) => start >= day);
  if (first) return first;
  const last = starts.at(-1)?.slice(0, 10);
  throw new Refusal(422, [{ detail: `The latest date that the carrier offers is ${last}.` }]);
}

async function upload(api: TelnyxApi, kind: PortDocument, { documents }: PortApplication): Promise<string> {
  const document = { filename: `${kind}.pdf`, file: documents[kind].toString('base64') };
  return (await api.post('/documents', shapes.document, document)).data.id;
}

function accountFields(application: PortApplication): object {
  const { remaining_number } = application;
  return {
    end_user: {
      admin: {
        entity_name: application.account_holder,
        auth_person_name: application.authorized_person,
        billing_phone_number: withPlus(application.billing_number),
        account_number: application.account_number,
        pin_passcode: application.account_pin,
      },
      // What a correction leaves out would keep its earlier value.
      location: { extended_address: null, administrative_area: null, ...postalFields(application.address) },
    },
    misc: remaining_number
      ? {
          type: 'partial',
          remaining_numbers_action: 'keep',
          new_billing_phone_number: withPlus(remaining_number),
        }
      : { type: 'full', remaining_numbers_action: null, new_billing_phone_number: null },
  };
}

function asMissing(error: unknown): undefined {
  if (error instanceof Refusal && error.answered === 404) return undefined;
  throw error;
}
