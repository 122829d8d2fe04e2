import { limits } from '@patchbay/shared-api/rules';
import { Type } from 'typebox';
import { defineResource } from '../../core/list/resource';
import { entity, id, nullable, object, text } from '../../core/schema';

export const NoteText = object({ body: text(limits.note) });

export const customerNotes = defineResource({
  name: 'CustomerNote',
  noun: 'note',
  schema: object({
    ...entity,
    ...NoteText.properties,
    customer_id: id(),
    author_name: nullable(Type.String()),
  }),
  source: (tx) => tx.selectFrom('customer_notes').selectAll(),
});
