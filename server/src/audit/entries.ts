import { sql, type Expression } from 'kysely';
import { Type, type TUnsafe } from 'typebox';
import type { Db } from '../core/database/Database';
import { may } from '../core/database/scope';
import type { Condition } from '../core/list/conditions';
import { defineResource, type Resource } from '../core/list/resource';
import { id, nullable, object, oneOf, timestamp } from '../core/schema';
import { pages, type Values } from './audited';
import type { Records } from './Records';

const StoredValues: TUnsafe<Values | null> = nullable(
  Type.Unsafe<Values>({ type: 'object', additionalProperties: true }),
);

const Named = nullable(
  object({ name: Type.String(), link: nullable(object({ page: oneOf(pages), id: id() })) }),
);

const Description = object(
  {
    actor: Type.String(),
    deed: Type.String({ examples: ['changed the forwarding of line'] }),
    subject: Named,
    line: Named,
    changes: Type.Array(
      object({
        field: Type.String(),
        label: Type.String(),
        before: nullable(Type.String()),
        after: nullable(Type.String()),
      }),
    ),
  },
  { description: 'The entry in words, in `language`, with its times in `tz`' },
);

const AuditEntry = object({
  id: id(),
  created_at: timestamp(),
  user_id: id(),
  user_name: nullable(Type.String()),
  customer_id: nullable(id()),
  action: Type.String({ examples: ['create', 'update', 'delete'] }),
  resource: Type.String({ examples: ['customers'] }),
  resource_id: id(),
  resource_name: nullable(
    Type.String({ description: 'What the item is called now, or was when it was deleted, if it has a name' }),
  ),
  customer_name: nullable(Type.String()),
  phone_line_id: nullable(id()),
  deletes: Type.Boolean({
    description: 'True of a deletion, and of a change that marks a record as deleted',
  }),
  change_id: nullable({ ...id(), description: 'Shared by the entries of one request' }),
  reverted: Type.Boolean(),
  revertible: Type.Boolean({
    description: 'Whether it is a kind of change that the caller may try to revert',
  }),
  before: StoredValues,
  after: StoredValues,
  description: Description,
});

export type AuditEntries = Resource<typeof AuditEntry>;

/** The database itself records changes to rows (see `track_changes`), so none can forget its entry. */
export function defineEntries(records: Records): AuditEntries {
  return defineResource({
    name: 'AuditEntry',
    noun: 'audit entry',
    schema: AuditEntry,
    source: (db) => entriesWhere(db, records, sql`true`),
    countUpTo: 10_000,
  });
}

const isAboutColleague = sql`(resource = 'users' and audit_log.customer_id is null and resource_id <> current_user_id())`;
const isReverted = sql`exists (select from reverted_changes where change_id = audit_log.change_id)`;

/** `describeEntries` fills in the description. */
export function entriesWhere(
  db: Db,
  records: Records,
  condition: Condition,
): Expression<Record<keyof typeof AuditEntry.properties, unknown>> {
  // A line stands for whoever dialed a code on its phone.
  const userName = sql<string | null>`coalesce(
    (select trim(first_name || ' ' || last_name) from users where users.id = audit_log.user_id),
    actor_name,
    ${records.nameOf('phone_lines', sql`audit_log.user_id`)})`;
  // Not a join, so that it is looked up only for the rows of a page.
  const customerName = sql`(select display_name from customers where customers.id = audit_log.customer_id)`;
  return db
    .selectFrom('audit_log')
    .selectAll('audit_log')
    .select([customerName.as('customer_name'), records.subjectName().as('resource_name')])
    .select(userName.as('user_name'))
    .select(sql`action = 'delete' or (action = 'update' and after @> '{"status": "deleted"}')`.as('deletes'))
    .select(isReverted.as('reverted'))
    .select(
      sql`coalesce(${may('changes.revert')} and may(revert_needs) and revert_needs is not null and not ${isReverted}, false)`.as(
        'revertible',
      ),
    )
    .select(sql`null`.as('description'))
    .where(records.isShown())
    .where(sql<boolean>`(${may('team.view')} or not ${isAboutColleague})`)
    .where(sql<boolean>`(${condition})`);
}
