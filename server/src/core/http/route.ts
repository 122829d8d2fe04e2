import type { IncomingHttpHeaders } from 'node:http';
import { permissionsOfRole, type Permission, type StaffRole } from '@patchbay/shared-api/rules';
import type { Static, TObject, TSchema } from 'typebox';
import type { Transact, Tx, UserScope } from '../database/Database';
import type { Reader } from '../database/Reader';
import type { Offload } from '../workers/FileWorkers';
import type { Download } from './Download';
import type { Problem } from './Problem';

/** Who is calling, as the database says now: a change of rights does not wait for a new token. */
export interface Actor extends UserScope {
  sessionId: string;
  /** Null for an end user. */
  role: StaffRole | null;
  permissions: readonly Permission[];
  /** Their reseller requires two-step sign-in. Until they have set it up, they reach only their own account. */
  owesTwoStep?: boolean;
  /** Set while a member of staff views a customer's area. */
  viewsUntil?: Date;
  /** Set for a call with an API key, whose id then stands for the user's and the session's. */
  isApiKey?: true;
}

/** Whoever runs the installation, or with `remote` a team that may release only that. */
export interface Operator {
  /** What the log calls them. */
  label: string;
  remote: string | null;
}

/** A switch, which is no partner's. */
export interface SwitchCaller {
  switchName: string;
  token: string;
}

/**
 * - `public`: no sign-in.
 * - `member`: staff, and end users, whom row-level security keeps to their own customer.
 * - `office`: staff, and an office's own administrator, who here reaches all of that customer's rows.
 * - `staff`: the partner's staff only.
 * - `switch`: a switch, by a token of its own. It sees rows only through look-ups, and only its own partners'.
 * - `operator`: the operator's token, or the token of the remote that the path's `{remote}` names.
 */
export type Access = 'public' | SignedIn | 'switch' | 'operator';
export type SignedIn = 'member' | 'office' | 'staff';

type ParamNames<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Name | ParamNames<Rest>
  : never;

interface Context<Path, Who extends Access, Query extends TSchema, Body extends TSchema> {
  params: Record<ParamNames<Path>, string>;
  query: Static<Query>;
  body: Static<Body>;
  actor: Who extends 'public'
    ? null
    : Who extends 'switch'
      ? SwitchCaller
      : Who extends 'operator'
        ? Operator
        : Actor;
  /** Opens a transaction in the actor's scope. */
  transact: Transact;
  /** The same, for counting an attempt: it is no part of the work, so it does not use up an idempotency key. */
  aside: Transact;
  /** Reads in the actor's scope, more cheaply than a transaction. */
  reader: Reader;
  /** Has a file worked on in another process, in the actor's turn, or in that of the partner that is named. */
  offload: (partnerId?: string) => Offload;
  ip: string;
  headers: IncomingHttpHeaders;
  /** Fires when the caller has gone or the server is stopping. A route that waits must heed it. */
  signal: AbortSignal;
}

export interface Route<
  Path extends string = string,
  Who extends Access = Access,
  Query extends TObject = TObject,
  Body extends TSchema = TSchema,
  Response extends TSchema | undefined = TSchema | undefined,
> {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** As in OpenAPI. A parameter named `…_id` that is not shaped like an id answers 404. */
  path: Path;
  summary: string;
  access: Who;
  /** What a person or an API key needs. `route` demands it wherever those are admitted. */
  permission?: Permission;
  /**
   * What it does can be reverted, unless it is given a field of `except`, by those who have `needs` or else its own
   * permission. Each table that it changes needs a reverter.
   */
  undoable?: true | { except?: string[]; needs?: Permission };
  /** Staff who view a customer's area may call its GET routes that are not `peopleOnly`, and those with this. */
  whileViewing?: true;
  /** Refuses API keys: for what manages access, or belongs to one person. */
  peopleOnly?: true;
  /** Schemas for the path parameters that are not ids. A value that does not fit answers 404. */
  params?: Partial<Record<ParamNames<Path>, TSchema>>;
  /** The refusal of parameters that do not fit, where that is not a 404. */
  refuseParams?: () => Problem;
  query?: Query;
  body?: Body;
  /** In bytes, where the usual megabyte is too little. */
  bodyLimit?: number;
  /** Without one the route answers 204. */
  response?: Response;
  status?: 201 | 202;
  /** The answer holds something that is stored only as a hash, so it is not kept for an idempotency key. */
  answersOnce?: true;
  /** What a 422 may hold in place of the usual problem document. */
  refusal?: TSchema;
  /**
   * Reads the record that `if_unchanged` is compared with, at the start of the handler's one transaction.
   * A PUT that answers with a resource, whose id is the last in its path, needs none.
   */
  current?: (tx: Tx, params: Record<ParamNames<Path>, string>) => Promise<object>;
  handle(
    context: Context<Path, Who, Query, Body>,
  ): Promise<Response extends TSchema ? Static<Response> | Download : unknown>;
}

type Needs<Who extends Access> = Who extends SignedIn ? { permission: Permission } : unknown;

/** Declares a route. Validation, access control and the OpenAPI document all follow from the declaration. */
export function route<
  Path extends string,
  Who extends Access,
  Query extends TObject,
  Body extends TSchema,
  Response extends TSchema | undefined = undefined,
>(declaration: Route<Path, Who, Query, Body, Response> & Needs<NoInfer<Who>>): Route {
  // Routes of every shape go in one list; `registerRoutes` checks the input before each handler sees it.
  return declaration as unknown as Route;
}

export function forPeopleOnly(routes: Route[]): Route[] {
  return routes.map((declared) => ({ ...declared, peopleOnly: true }));
}

export function successStatus({ response, status }: Route): number {
  return status ?? (response ? 200 : 204);
}

export function isOpenToReadOnly({ access, permission }: Route): boolean {
  return permission ? permissionsOfRole.read_only.includes(permission) : access === 'public';
}

export function paramNames(path: string): string[] {
  return path.match(/(?<=\{)\w+/g) ?? [];
}
