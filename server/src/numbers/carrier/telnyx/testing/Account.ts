// What one account at the stand-in holds, and how it answers. The fields are those of Telnyx's OpenAPI document.
import { randomUUID } from 'node:crypto';
import { changeListing, type CnamListing } from './callerNames';
import { Messaging } from './Messaging';
import { VerifiedNumbers, verifyOwnership } from './ownership';
import { PortingDesk } from './PortingDesk';
import { notFound, refusal, type Reply } from './replies';

export { refusal, type Reply };

export interface Request {
  /** Such as `GET /phone_numbers`. */
  operation: string;
  query: URLSearchParams;
  body: Record<string, unknown> & { phone_numbers?: { phone_number: string }[]; cnam_listing?: CnamListing };
}

/** Answers in the account's place. `carryOut` does what it would have done. */
export type Interference = (carryOut: () => Reply) => Reply | 'hang' | 'drop' | Promise<Reply>;

export function tooManyRequests(resetSeconds: number): Reply {
  const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(resetSeconds) };
  return refusal(429, '10011', 'You have exceeded the maximum number of allowed requests.', headers);
}

let lastId = 1293384261075731000n;
const newId = () => String(++lastId);

export class Account {
  readonly key = `KEY${randomUUID().replaceAll('-', '')}`;
  readonly requests: Request[] = [];
  readonly connections = [
    {
      id: newId(),
      record_type: 'credential_connection',
      connection_name: 'Main trunk',
      active: true,
      outbound_voice_profile_id: newId(),
    },
    {
      id: newId(),
      record_type: 'ip_connection',
      connection_name: 'Old switch',
      active: true,
      outbound_voice_profile_id: newId(),
    },
    { id: newId(), record_type: 'ip_connection', connection_name: 'Retired', active: false },
  ];
  readonly login = { user_name: `user${newId()}`, password: randomUUID() };
  /** For sale, but not to be given an emergency address. */
  withoutEmergency: string[] = [];
  readonly numbers: ReturnType<Account['record']>[] = [];
  readonly addresses: Record<string, unknown>[] = [];
  readonly orders: {
    id: string;
    status: string;
    connection_id: unknown;
    customer_reference: unknown;
    phone_numbers: { phone_number: string; status: string }[];
  }[] = [];
  readonly verifiedNumbers = new VerifiedNumbers();
  readonly messaging = new Messaging();
  readonly porting = new PortingDesk((number, fields) => this.own(number, fields));
  forSale: string[] = [];
  largestPage = 250;
  isRevoked = false;
  private readonly searched = new Set<string>();
  private readonly interferences: { operation: string; interfere: Interference }[] = [];

  /** Each is used once, for the next requests of this operation. */
  interfere(operation: string, ...interferences: Interference[]) {
    this.interferences.push(...interferences.map((interfere) => ({ operation, interfere })));
  }

  requestsTo(operation: string) {
    return this.requests.filter((request) => request.operation === operation);
  }

  own(phone_number: string, fields = {}) {
    const record = { ...this.record(phone_number), ...fields };
    this.numbers.push(record);
    return record;
  }

  /** An order is pending until this. */
  decideOrder(phone_number: string, status: 'success' | 'failure') {
    const order = this.orders.findLast(
      ({ phone_numbers }) => phone_numbers[0].phone_number === phone_number,
    )!;
    order.status = order.phone_numbers[0].status = status;
    if (status === 'success') this.own(phone_number, { connection_id: order.connection_id });
  }

  /** A change of emergency settings is under way until this. */
  decideEmergency(phone_number: string, emergency_status: 'active' | 'disabled' | 'provisioning-failed') {
    const record = this.numbers.find((owned) => owned.phone_number === phone_number)!;
    Object.assign(record, { emergency_status, emergency_enabled: emergency_status === 'active' });
  }

  receive(request: Request): ReturnType<Interference> {
    this.requests.push(request);
    const at = this.interferences.findIndex(({ operation }) => operation === request.operation);
    const carryOut = () => this.answer(request);
    return at < 0 ? carryOut() : this.interferences.splice(at, 1)[0].interfere(carryOut);
  }

  private record(phone_number: string) {
    return {
      id: newId(),
      record_type: 'phone_number',
      phone_number,
      status: 'active',
      connection_id: this.connections[0].id,
      source_type: 'number_order',
      deletion_lock_enabled: false,
      emergency_enabled: false,
      emergency_address_id: null as unknown,
      emergency_status: 'disabled',
      cnam_listing: { cnam_listing_enabled: false, cnam_listing_details: '' },
    };
  }

  private answer({ operation, query, body }: Request): Reply {
    const id = operation.split('/')[2];
    const owned = this.numbers.find((record) => record.id === id);
    const having = <Item>(items: Item[], field: keyof Item, filter: string) =>
      items.filter((item) => String(item[field]).includes(query.get(filter) ?? ''));

    if (operation.includes(' /verified_numbers')) return this.verifiedNumbers.answer(operation, body);
    if (operation.includes('/messag')) return this.messaging.answer({ operation, query, body });
    if (/ \/(port|documents)/.test(operation))
      return this.porting.answer(operation, query, body, (items) => this.page(items, query));
    switch (operation.replace(/\/[\da-f-]{19,}/, '/{id}')) {
      case 'GET /connections':
        return this.page(this.connections, query);
      case 'GET /credential_connections/{id}':
        return id === this.connections[0].id
          ? { body: { data: { ...this.connections[0], ...this.login } } }
          : notFound;
      case 'GET /available_phone_numbers':
        return this.search(query);
      case 'POST /number_orders':
        return this.order(body);
      case 'GET /number_orders':
        return this.page(having(this.orders, 'customer_reference', 'filter[customer_reference]'), query);
      case 'GET /number_orders/{id}': {
        const data = this.orders.find((order) => order.id === id);
        return data ? { body: { data } } : notFound;
      }
      case 'GET /phone_numbers': {
        const isDigits = /^\d*$/.test(query.get('filter[phone_number]') ?? '');
        const inStatus = having(this.numbers, 'status', 'filter[status]');
        return this.page(isDigits ? having(inStatus, 'phone_number', 'filter[phone_number]') : [], query);
      }
      case 'POST /phone_numbers/actions/verify_ownership':
        return verifyOwnership(this.numbers, body.phone_numbers);
      case 'DELETE /phone_numbers/{id}':
        if (!owned) return notFound;
        if (owned.deletion_lock_enabled) return refusal(422, '10015', 'The number has a deletion lock.');
        this.numbers.splice(this.numbers.indexOf(owned), 1);
        return { body: { data: { ...owned, status: 'deleted' } } };
      case 'PATCH /phone_numbers/{id}/voice':
        return owned ? changeListing(owned, body.cnam_listing) : notFound;
      case 'POST /addresses/actions/validate':
        return { body: { data: validate(body) } };
      case 'GET /addresses':
        return this.page(
          having(this.addresses, 'customer_reference', 'filter[customer_reference][eq]'),
          query,
        );
      case 'POST /addresses':
        this.addresses.push({ id: newId(), record_type: 'address', ...body });
        return { body: { data: this.addresses.at(-1) } };
      case 'POST /phone_numbers/{id}/actions/enable_emergency': {
        if (!owned) return notFound;
        const { emergency_enabled, emergency_address_id } = body;
        if (!this.addresses.some((address) => address.id === emergency_address_id))
          return refusal(422, '10015', 'The emergency address does not exist.');
        const emergency_status = emergency_enabled ? 'provisioning' : 'deprovisioning';
        Object.assign(owned, { emergency_address_id, emergency_status });
        const emergency = { emergency_enabled, emergency_address_id, emergency_status };
        return { status: 202, body: { data: { id, phone_number: owned.phone_number, emergency } } };
      }
      default:
        return notFound;
    }
  }

  private page(items: unknown[], query: URLSearchParams): Reply {
    const page_number = Number(query.get('page[number]') ?? 1);
    const page_size = Math.min(Number(query.get('page[size]') ?? 20), this.largestPage);
    const total_pages = Math.ceil(items.length / page_size);
    const data = items.slice((page_number - 1) * page_size, page_number * page_size);
    return { body: { data, meta: { page_number, page_size, total_pages, total_results: items.length } } };
  }

  /** Everything for sale is in Austin. Each search gives its matches in another order. */
  private search(query: URLSearchParams): Reply {
    const filter = (name: string) => query.get(`filter${name}`) ?? '';
    if (!filter('[country_code]')) return refusal(400, '10031', 'The country code is required.');
    this.forSale.reverse();
    const found = this.forSale
      .filter((number) => number.startsWith(`+1${filter('[national_destination_code]')}`))
      .filter((number) => number.slice(5).startsWith(filter('[phone_number][starts_with]')))
      .filter((number) => number.endsWith(filter('[phone_number][ends_with]')))
      .filter(() => ['', 'TX'].includes(filter('[administrative_area]')))
      .slice(0, Number(filter('[limit]') || 10));
    if (found.length === 0) return refusal(400, '10031', 'No numbers found for the given filters.');

    for (const number of found) this.searched.add(number);
    const regions = { country_code: 'US', state: 'TX', location: 'AUSTIN', rate_center: 'AUSTIN' };
    const data = found.map((phone_number) => ({
      record_type: 'available_phone_number',
      phone_number,
      best_effort: false,
      features: [
        { name: 'voice' },
        ...(this.withoutEmergency.includes(phone_number) ? [] : [{ name: 'emergency' }]),
      ],
      region_information: Object.entries(regions).map(([region_type, region_name]) => ({
        region_type,
        region_name,
      })),
      cost_information: { upfront_cost: '1.00', monthly_cost: '1.00', currency: 'USD' },
    }));
    return { body: { data, meta: { total_results: data.length, best_effort_results: 0 } } };
  }

  /** Takes the same order twice, if it is sent twice. */
  private order({ phone_numbers = [], connection_id, customer_reference }: Request['body']): Reply {
    const isOffered = (number: string) => this.searched.has(number) && this.forSale.includes(number);
    if (!phone_numbers.every(({ phone_number }) => isOffered(phone_number)))
      return refusal(422, '85001', 'The number is no longer available');
    this.orders.push({
      id: randomUUID(),
      status: 'pending',
      connection_id,
      customer_reference,
      phone_numbers: phone_numbers.map(({ phone_number }) => ({ phone_number, status: 'pending' })),
    });
    return { body: { data: this.orders.at(-1) } };
  }
}

/** Knows every street but Congres Ave. */
function validate(address: Request['body']) {
  const street = String(address.street_address);
  const street_address = street.replace('Congres ', 'Congress ');
  const suggested = { ...address, street_address };
  if (street === street_address) return { result: 'valid', suggested, errors: [] };
  const errors = [{ code: '20207', title: 'Invalid street address', description: 'The street is unknown' }];
  return { result: 'invalid', suggested, errors };
}
