// How the stand-in ports numbers in. The fields are those of Telnyx's OpenAPI document, and the rules those of its
// porting guides: splitting, the windows for a date, and no cancellation in the last 48 hours.
import { randomUUID } from 'node:crypto';
import { notFound, refusal, type Reply } from './replies';

type Body = Record<string, unknown>;
type Page = (items: unknown[]) => Reply;
type Status = 'in-process' | 'submitted' | 'exception' | 'foc-date-confirmed' | 'ported' | 'cancelled';

interface Order {
  id: string;
  numbers: string[];
  customer_reference: unknown;
  status: { value: Status | 'draft' | 'cancel-pending'; details: { code: string; description: string }[] };
  support_key: string | null;
  activation_settings: { foc_datetime_requested?: string; foc_datetime_actual?: string };
  end_user?: { admin?: Body; location?: Body };
  documents?: { loa?: string; invoice?: string };
  misc?: Body;
  phone_number_configuration?: { connection_id?: string };
}

const hourMs = 3_600_000;
const invalid = (detail: string) => refusal(422, '10015', detail);
const areNumbers = (given: unknown): given is string[] =>
  Array.isArray(given) && given.length > 0 && given.every((number) => /^\+[1-9]\d{6,14}$/.test(number));

export class PortingDesk {
  readonly orders: Order[] = [];
  readonly documents = new Map<string, Buffer>();
  notPortable: string[] = [];
  /** The days from today on which a port can take place. */
  windowDays = [2, 3, 7, 8, 9];

  constructor(private readonly own: (number: string, fields: object) => void) {}

  /** An order that has been confirmed is `in-process` until this. */
  decide(
    order: Order,
    value: Status,
    { reasons = {}, at = order.activation_settings.foc_datetime_requested } = {},
  ) {
    const details = Object.entries<string>(reasons).map(([code, description]) => ({ code, description }));
    order.status = { value, details };
    if (value === 'foc-date-confirmed') order.activation_settings.foc_datetime_actual = at;
    for (const number of value === 'ported' ? order.numbers : [])
      this.own(number, { ...order.phone_number_configuration, source_type: 'port_request' });
  }

  /** As Telnyx's staff do when the losing carrier demands it. */
  split(order: Order, numbers: string[]) {
    order.numbers = order.numbers.filter((number) => !numbers.includes(number));
    this.orders.push({ ...structuredClone(order), id: randomUUID(), numbers });
    return this.orders.at(-1)!;
  }

  answer(operation: string, query: URLSearchParams, body: Body, page: Page): Reply {
    const having = (filter: string, valueOf: (order: Order) => unknown) =>
      this.orders.filter((order) => !query.has(filter) || valueOf(order) === query.get(filter));
    switch (operation) {
      case 'POST /portability_checks':
        return this.check(body.phone_numbers);
      case 'POST /documents':
        return this.upload(body.file);
      case 'POST /porting_orders':
        return this.create(body);
      case 'GET /porting_orders':
        return page(having('filter[customer_reference]', (order) => order.customer_reference).map(shown));
      case 'GET /porting_phone_numbers':
        return page(having('filter[porting_order_status]', ({ status }) => status.value).flatMap(numbersOf));
    }

    const order = this.orders.find(({ id }) => id === operation.split('/')[2]);
    if (!order) return notFound;
    switch (operation.replace(`/porting_orders/${order.id}`, 'order')) {
      case 'GET order':
        return { body: { data: shown(order) } };
      case 'GET order/allowed_foc_windows':
        return page(this.windows());
      case 'PATCH order':
        return this.update(order, body);
      case 'POST order/actions/confirm':
        return confirm(order);
      case 'POST order/actions/cancel':
        return cancel(order);
      case 'DELETE order':
        if (order.status.value !== 'draft') return invalid('Only a draft can be deleted');
        this.orders.splice(this.orders.indexOf(order), 1);
        return { status: 204 };
      default:
        return notFound;
    }
  }

  private check(numbers: unknown): Reply {
    if (!areNumbers(numbers)) return invalid('phone_numbers must be a list of numbers in +E.164 format');
    const data = numbers.map((phone_number) => {
      const portable = !this.notPortable.includes(phone_number);
      return {
        phone_number,
        portable,
        fast_portable: false,
        not_portable_reason: portable ? null : 'no_coverage',
      };
    });
    return { status: 201, body: { data } };
  }

  private upload(file: unknown): Reply {
    if (typeof file !== 'string' || file === '') return invalid('A file or a URL is required');
    const id = randomUUID();
    this.documents.set(id, Buffer.from(file, 'base64'));
    return { body: { data: { id, record_type: 'document', status: 'pending' } } };
  }

  /** Makes the same drafts twice, if it is asked twice. Each area code stands for another losing carrier. */
  private create({ phone_numbers: numbers, customer_reference }: Body): Reply {
    if (!areNumbers(numbers)) return invalid('phone_numbers must be a list of numbers in +E.164 format');
    if (numbers.some((number) => this.notPortable.includes(number)))
      return invalid('A number is not portable');
    const made = [...new Set(numbers.map((number) => number.slice(0, 5)))].map((area): Order => ({
      id: randomUUID(),
      numbers: numbers.filter((number) => number.startsWith(area)),
      customer_reference,
      status: { value: 'draft', details: [] },
      support_key: null,
      activation_settings: {},
    }));
    this.orders.push(...made);
    return { status: 201, body: { data: made.map(shown) } };
  }

  private update(order: Order, changes: Partial<Order>): Reply {
    if (!isEditable(order)) return invalid('The order cannot be edited in its current status');
    const { documents = {}, activation_settings, misc } = changes;
    if (Object.values(documents).some((id) => !this.documents.has(id)))
      return invalid('A document does not exist');
    if (misc?.remaining_numbers_action === 'keep' && !misc.new_billing_phone_number)
      return invalid('A new billing phone number is required');
    const asked = activation_settings?.foc_datetime_requested;
    if (asked && !this.windows().some(({ started_at, ended_at }) => started_at <= asked && asked <= ended_at))
      return invalid('The requested FOC date is outside the allowed windows');
    return { body: { data: shown(Object.assign(order, changes)) } };
  }

  private windows() {
    return this.windowDays.map((days) => {
      const day = new Date(Date.now() + days * 24 * hourMs).toISOString().slice(0, 10);
      return {
        record_type: 'porting_order',
        started_at: `${day}T15:00:00.000Z`,
        ended_at: `${day}T23:00:00.000Z`,
      };
    });
  }
}

function isEditable({ status }: Order): boolean {
  return status.value === 'draft' || status.value === 'exception';
}

function confirm(order: Order): Reply {
  if (!isEditable(order)) return invalid('The order has been submitted already');
  const given: Body = {
    ...order.end_user?.admin,
    ...order.end_user?.location,
    ...order.documents,
    ...order.misc,
  };
  const holder = ['entity_name', 'auth_person_name', 'billing_phone_number', 'account_number'];
  const place = ['street_address', 'locality', 'postal_code', 'country_code'];
  const missing = [...holder, ...place, 'loa', 'invoice', 'type'].find((field) => !given[field]);
  if (missing) return invalid(`${missing} is required`);
  order.status = { value: 'in-process', details: [] };
  order.support_key ??= `sr_${order.id.slice(0, 6)}`;
  return { body: { data: shown(order) } };
}

function cancel(order: Order): Reply {
  if (['draft', 'cancel-pending', 'cancelled', 'ported'].includes(order.status.value))
    return invalid('The order cannot be cancelled in its current status');
  if (Date.parse(order.activation_settings.foc_datetime_actual ?? '') - Date.now() < 48 * hourMs)
    return invalid('An order cannot be cancelled within 48 hours of its FOC date');
  order.status = { value: 'cancel-pending', details: [] };
  return { body: { data: shown(order) } };
}

function numbersOf({ id, numbers }: Order) {
  return numbers.map((phone_number) => ({ phone_number, porting_order_id: id }));
}

function shown(order: Order) {
  const { numbers, ...fields } = order;
  return {
    ...fields,
    porting_phone_numbers_count: numbers.length,
    phone_numbers: numbersOf(order).slice(0, 50),
  };
}
