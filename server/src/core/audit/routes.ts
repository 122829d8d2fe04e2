import { sql } from 'kysely';
import { Type } from 'typebox';
import { defineResource } from '../list/resource';
import { listRoute } from '../list/routes';
import { id, nullable, object, timestamp } from '../schema';

const Values = nullable(Type.Unsafe<Record<string, unknown>>({ type: 'object', additionalProperties: true }));

/** Entries are written by the database itself (see `track_changes`), so no change can forget its own. */
const auditEntries = defineResource({
  name: 'AuditEntry',
  noun: 'audit entry',
  schema: object({
    id: id(),
    created_at: timestamp(),
    user_id: id(),
    user_name: nullable(Type.String()),
    customer_id: nullable(id()),
    action: Type.String({ examples: ['create', 'update', 'delete'] }),
    resource: Type.String({ examples: ['customers'] }),
    resource_id: id(),
    before: Values,
    after: Values,
  }),
  source: (tx) =>
    tx
      .selectFrom('audit_log')
      .leftJoin('users', 'users.id', 'audit_log.user_id')
      .selectAll('audit_log')
      .select(sql<string | null>`users.first_name || ' ' || users.last_name`.as('user_name')),
});

export const auditRoutes = [
  listRoute(auditEntries, {
    path: '/v2/audit_log',
    summary: 'List who changed what. End users see only their own actions',
    access: 'member',
  }),
];
