import { limits, menuKeys, officeLimits } from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import { entity, id, nullable, object, partial, text, timestamp } from '../../core/schema';
import { Destination } from '../../destinations/schema';

const Keys = Type.Unsafe<Partial<Record<(typeof menuKeys)[number], Destination>>>(
  partial(Object.fromEntries(menuKeys.map((key) => [key, Destination]))),
);

const required = { name: text(limits.name), keys: Keys, no_choice: Destination };

const optional = {
  dial_extensions: Type.Boolean({ description: 'Callers may dial the extension of a line or a group' }),
  timeout: Type.Integer({
    minimum: officeLimits.minKeyWait,
    maximum: officeLimits.maxKeyWait,
    description: 'Seconds that it waits for a key after the prompt',
  }),
  repeats: Type.Integer({
    minimum: 0,
    maximum: officeLimits.repeats,
    description: 'How often it plays again after no key or a wrong one',
  }),
  wrong_choice: nullable({ ...Destination, description: 'Null where that goes to `no_choice` too' }),
};

export const Menu = object({
  ...entity,
  customer_id: id(),
  ...required,
  ...optional,
  prompt_changed_at: nullable({ ...timestamp(), description: 'Null without a prompt of its own' }),
  prompt_text: nullable(Type.String({ description: 'What the prompt says, if it was typed' })),
});

export const NewMenu = object({ ...required, ...partial(optional).properties });
export type NewMenu = Static<typeof NewMenu>;
export const MenuChanges = partial({ ...required, ...optional });
export type MenuChanges = Static<typeof MenuChanges>;
