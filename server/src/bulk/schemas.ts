import { bulkOutcomes, bulkPermissions, type BulkAction } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { Type, type Static } from 'typebox';
import { may } from '../core/database/scope';
import { defineResource } from '../core/list/resource';
import { totals } from '../core/list/schemas';
import { id, nullable, object, oneOf, partial, timestamp } from '../core/schema';
import { LineChanges } from '../lines/schemas';

// Object.keys forgets which keys it was given.
const Action = oneOf(Object.keys(bulkPermissions) as BulkAction[]);

/** Not what is each line's own, such as its name, caller ID or E-911, nor what needs a provider. */
const {
  name: _name,
  cnam: _cnam,
  e911address_id: _address,
  outbound_caller_id: _callerId,
  outbound_caller_id_mode: _callerIdMode,
  outgoing_fax_email2fax: _emailToFax,
  features,
  ...settings
} = LineChanges.properties;
const { e911: _e911, ...allowances } = features.properties;

export const Given = partial({
  settings: partial({ ...settings, features: partial(allowances) }),
  plan_id: id(),
});
export type Given = Static<typeof Given>;

export const NewBulkChange = object({
  action: Action,
  ...Given.properties,
  filter: Type.Unsafe<Record<string, string | string[]>>({
    type: 'object',
    additionalProperties: { type: ['string', 'array'], items: { type: 'string' }, minItems: 1 },
    description:
      'The filters and `q` of the list of lines, customers, subscriptions or devices. With none, it is all of them',
  }),
});
export type NewBulkChange = Static<typeof NewBulkChange>;

export const bulkChanges = defineResource({
  name: 'BulkChange',
  noun: 'bulk change',
  schema: object({
    id: id(),
    created_at: timestamp(),
    user_name: nullable(Type.String()),
    action: Action,
    given: Given,
    status: oneOf(['previewing', 'previewed', 'applying', 'applied', 'reverting', 'reverted']),
    rows: totals(...bulkOutcomes),
  }),
  source: (db) => {
    const counts = bulkOutcomes.map(
      (outcome) => sql`${sql.lit(outcome)}, count(*) filter (where outcome = ${sql.lit(outcome)})`,
    );
    return db
      .selectFrom('bulk_changes')
      .selectAll()
      .select(
        sql`(select json_build_object(${sql.join(counts)}) from bulk_rows where bulk_change_id = bulk_changes.id)`.as(
          'rows',
        ),
      )
      .where(sql<boolean>`(action <> 'change_plan' or ${may('billing.view')})`);
  },
});

export const bulkRows = defineResource({
  name: 'BulkRow',
  noun: 'row',
  schema: object({
    id: id(),
    bulk_change_id: id(),
    record_id: id(),
    customer_id: nullable(id()),
    customer_name: nullable(Type.String()),
    name: nullable(Type.String()),
    outcome: oneOf(bulkOutcomes),
    reason: nullable(Type.String({ description: 'Why it was refused, or not reverted' })),
  }),
  source: (db) =>
    db
      .selectFrom('bulk_rows')
      .selectAll()
      .select(sql`(select display_name from customers where id = customer_id)`.as('customer_name')),
  defaultSort: 'name',
});
