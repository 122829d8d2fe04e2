// By the package's own name, which the build replaces with the shell's one copy.
import { download, link, send } from '@patchbay/shared-api/transport';
import type { components, paths } from './schema.generated';

export type Schemas = components['schemas'];

/** What queries read and mutations write. Releases of different ages share these names, so they never change. */
export type ResourceName =
  // A remote's own, such as `mf-reports/sums`.
  | `mf-${string}/${string}`
  | 'addons'
  | 'addresses'
  | 'api_keys'
  | 'audit_log'
  | 'billing_settings'
  | 'bulk_changes'
  | 'call_flows'
  | 'calling_alerts'
  | 'calls'
  | 'carrier_accounts'
  | 'contacts'
  | 'coupons'
  | 'customer_notes'
  | 'customers'
  | 'device_models'
  | 'device_orders'
  | 'devices'
  | 'extensions'
  | 'failed_jobs'
  | 'fax_messages'
  | 'imports'
  | 'invoices'
  | 'locations'
  | 'number_inventory'
  | 'partners'
  | 'phone_lines'
  | 'phone_numbers'
  | 'plans'
  | 'provisioning'
  | 'port_orders'
  | 'provisioning_log'
  | 'rate_centers'
  | 'recent'
  | 'rate_decks'
  | 'subscriptions'
  | 'support_resources'
  | 'tax_rates'
  | 'user_groups'
  | 'users'
  | 'voicemail_messages'
  | 'webhooks';

export type Method = 'get' | 'post' | 'put' | 'delete';
type PathWith<Verb extends Method> = {
  [Path in keyof paths]: paths[Path] extends Record<Verb, object> ? Path : never;
}[keyof paths];
type Json<Message> = Message extends { content: { 'application/json': infer Content } } ? Content : null;
type Given<Part> = [NonNullable<Part>] extends [never] ? unknown : NonNullable<Part>;

type Params<Operation> = Operation extends { parameters: { path?: infer InPath; query?: infer InQuery } }
  ? Given<InPath> & Given<InQuery> & object
  : never;
export type Body<Operation> = Operation extends { requestBody: infer Request }
  ? { body: Request extends { content: { 'application/octet-stream': unknown } } ? Blob : Json<Request> }
  : { body?: never };
export type Answer<Operation> = Operation extends { responses: infer Responses }
  ? Json<Responses[Exclude<keyof Responses, 'default' | 422>]>
  : never;

export interface QueryOptions<Data> {
  /** `[path template, params]`. With the unchanged answer as its data, every release agrees on the cache. */
  queryKey: readonly unknown[];
  queryFn: (context: { signal: AbortSignal }) => Promise<Data>;
  meta: { reads: readonly ResourceName[] };
  /** For a list: has the browser save every matching row, whatever the page. */
  saveAsCsv?: (filters?: object) => Promise<void>;
}

/** `useQuery(listCustomers({ limit: 5 }))`. */
export interface Query<Parameters, Data> {
  (...none: object extends Parameters ? [] : [params: Parameters]): QueryOptions<Data>;
  (params: Parameters): QueryOptions<Data>;
  /** Such as `GET /v2/customers`. A remote's build lists those that it uses. */
  operation: string;
}

/** `useMutation(updateCustomer).mutate({ customer_id, body })`. */
export interface Mutation<Variables, Data> {
  mutationFn: (variables: Variables) => Promise<Data>;
  meta: { writes: readonly ResourceName[] };
  operation: string;
}

/** The parameters of a query, or the variables of a mutation. */
export type InputOf<Call> =
  Call extends Query<infer Parameters, unknown>
    ? Parameters
    : Call extends Mutation<infer Variables, unknown>
      ? Variables
      : never;

export type DataOf<Call> = Call extends (params: never) => QueryOptions<infer Data> ? Data : never;

const wholeList = { format: 'csv', page: undefined, limit: undefined, embed: undefined };

/** Declares a read. `reads` names every resource in its answer, embeds and joined names included. */
/*#__NO_SIDE_EFFECTS__*/
export function query<Path extends PathWith<'get'>>(
  path: Path,
  meta: { reads: readonly ResourceName[] },
): Query<Params<paths[Path]['get']>, Answer<paths[Path]['get']>> {
  type Data = Answer<paths[Path]['get']>;
  const options = (params: object = {}): QueryOptions<Data> => ({
    queryKey: [path, params],
    queryFn: ({ signal }) => send({ method: 'get', path, params, signal }) as Promise<Data>,
    meta,
    saveAsCsv: (filters) =>
      download({ method: 'get', path, params: { ...params, ...filters, ...wholeList } }),
  });
  return Object.assign(options, { operation: `GET ${path}` });
}

/** Declares a change. `writes` names every resource that it can alter. */
/*#__NO_SIDE_EFFECTS__*/
export function mutation<Verb extends Exclude<Method, 'get'>, Path extends PathWith<Verb>>(
  method: Verb,
  path: Path,
  { writes, timeLimitMs }: { writes: readonly ResourceName[]; timeLimitMs?: number },
): Mutation<Params<paths[Path][Verb]> & Body<paths[Path][Verb]>, Answer<paths[Path][Verb]>> {
  const mutationFn = ({ body, ...params }: { body?: unknown }): Promise<Answer<paths[Path][Verb]>> =>
    send({ method, path, params, body, timeLimitMs }) as Promise<Answer<paths[Path][Verb]>>;
  return {
    mutationFn,
    meta: { writes: writes.length > 0 ? [...writes, 'audit_log'] : [] },
    operation: `${method.toUpperCase()} ${path}`,
  };
}

/** Declares a file to play or show: a mutation that gives an address which opens it for some minutes. */
/*#__NO_SIDE_EFFECTS__*/
export function fileLink<Path extends PathWith<'get'>>(
  path: Path,
): Mutation<Params<paths[Path]['get']>, string> {
  return { mutationFn: (params) => link({ path, params }), meta: { writes: [] }, operation: `GET ${path}` };
}

/** Declares a file to keep: a mutation that has the browser save it. */
/*#__NO_SIDE_EFFECTS__*/
export function fileDownload<Path extends PathWith<'get'>>(
  path: Path,
): Mutation<Params<paths[Path]['get']>, void> {
  return {
    mutationFn: (params) => download({ method: 'get', path, params }),
    meta: { writes: [] },
    operation: `GET ${path}`,
  };
}
