// The requests whose time must not grow with the data.
import type { Installation } from './installation';
import type { Call } from './Server';

export interface Probe {
  group: string;
  name: string;
  /** It is given the number of the sample, so that it can ask for something else each time. */
  call(sample: number): Call;
}

/** The lists that grow with the number of customers, and the sorts that their screens offer. */
const sortsByList = {
  customers: 'display_name first_name email status account_number balance created_at',
  devices: 'mac customer_name comment brand_name model_name total_ports created_at',
  phone_numbers: 'number customer_name rate_center city type area_code used_as created_at',
  phone_lines: 'number customer_name mode status state e911_status created_at',
  extensions: 'extension display_name customer_name',
  ring_groups: 'extension display_name customer_name',
  conference_bridges: 'extension display_name customer_name',
  subscriptions: 'customer_name plan_name plan_quantity monthly_amount status starts_at',
  unbilled_customers: 'display_name account_number lines_in_service created_at',
  cdr: 'start_time from_number to_number direction duration result',
  audit_log: '',
};

const quickFilters = [
  'customers?type=business',
  'devices?status=unassigned',
  'devices?is_registered=true',
  'phone_numbers?status=reseller_inventory',
  'phone_numbers?lacks_e911=true',
  'phone_numbers?type=international',
  'phone_lines?mode=fax',
  'phone_lines?state=live_call',
  'extensions?kind=line',
  'subscriptions?status=active',
  'subscriptions?status=in_trial',
  'cdr?direction=inbound',
  'cdr?result=missed',
];

const endUserLists = [
  'phone_lines',
  'phone_numbers',
  'devices',
  'call_logs',
  'voicemail/folders',
  'fax/folders',
];
const stats = ['customers', 'devices', 'phone_numbers', 'phone_lines', 'extensions'];
const charts = ['calls?days=30&', 'unusual_callers?', 'activity?', 'analytics?days=30&'];

interface Seat {
  number: string;
  customer_name: string;
  ports: [{ id: string; device_id: string; device: { mac: string } }];
}

export async function probesOf({ server, tokens }: Installation): Promise<Probe[]> {
  const { data: seats } = await server.read<{ data: Seat[] }>({
    path: '/v2/phone_lines?status=enabled&is_registered=true&sort=id&limit=200&embed=ports',
    token: tokens.staff,
  });
  const seatOf = (sample: number): Seat => seats[sample % seats.length] as Seat;
  const get = (group: string, path: string, token = tokens.staff): Probe => ({
    group,
    name: path,
    call: () => ({ path: `/v2/${path}`, token }),
  });
  const find = (group: string, path: string, kind: string, q: (seat: Seat) => string): Probe => ({
    group,
    name: `${path}?q=<${kind}>`,
    call: (sample) => ({
      path: `/v2/${path}?q=${encodeURIComponent(q(seatOf(sample)))}`,
      token: tokens.staff,
    }),
  });
  const route = (name: string, call: (seat: Seat, other: Seat) => object): Probe => ({
    group: 'Call routing',
    name,
    call: (sample) => ({
      path: '/switch/v1/route',
      token: tokens.switch,
      body: { call_id: `bench-${sample}`, from: '12125550100', ...call(seatOf(sample), seatOf(sample + 1)) },
    }),
  });
  const [port] = seatOf(0).ports;
  const { username } = await server.read<{ username: string }>({
    path: `/v2/devices/${port.device_id}/ports/${port.id}/credentials/reveal`,
    token: tokens.staff,
    body: {},
  });

  return [
    ...Object.keys(sortsByList).map((list) => get('First pages', list)),
    ...Object.entries(sortsByList).flatMap(([list, sorts]) =>
      (sorts.match(/\w+/g) ?? []).flatMap((sort) =>
        [sort, `-${sort}`].map((by) => get('Sorts', `${list}?sort=${by}`)),
      ),
    ),
    ...quickFilters.map((path) => get('Quick filters', path)),
    ...endUserLists.map((list) => ({
      ...get("An end user's lists", list, tokens.endUser),
      name: `${list} (end user)`,
    })),
    find('Search', 'search', 'number', ({ number }) => number.slice(1)),
    find('Search', 'search', 'last four digits', ({ number }) => number.slice(-4)),
    find('Search', 'search', 'MAC', ({ ports }) => ports[0].device.mac),
    find('Search', 'search', 'name', ({ customer_name }) => customer_name),
    find('Search', 'search', 'first three letters', ({ customer_name }) => customer_name.slice(0, 3)),
    find('Search', 'search', 'no match', () => 'xylophone'),
    find('Search within a list', 'customers', 'name', ({ customer_name }) => customer_name),
    find('Search within a list', 'devices', 'MAC', ({ ports }) => ports[0].device.mac),
    find('Search within a list', 'phone_numbers', 'number', ({ number }) => number),
    find('Search within a list', 'phone_lines', 'number', ({ number }) => number),
    find('Search within a list', 'subscriptions', 'name', ({ customer_name }) => customer_name),
    find('Search within a list', 'cdr', 'number', ({ number }) => number),
    ...stats.map((list) => get('Stats', `${list}/stats`)),
    get('Dashboard', 'dashboard/revenue'),
    ...charts.map((chart) => get('Dashboard', `dashboard/${chart}tz=America/Chicago`)),
    route('a call from outside', ({ number }) => ({ endpoint: 'trunk', to: number })),
    route('a call to outside', () => ({ endpoint: username, to: '2125550100' })),
    route('a call between lines', (_, { number }) => ({ endpoint: username, to: number })),
  ];
}
