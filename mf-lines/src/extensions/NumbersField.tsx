import { listNumbers } from '@patchbay/shared-api';
import { Checkbox, Notice, QueryView, Stack, Text } from '@patchbay/shared-ui/core';
import { useFormField } from '@patchbay/shared-ui/forms';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { everything } from './everything';

/** Chooses the numbers that lead to a ring group or a bridge. */
export function NumbersField({ customerId }: { customerId: string }): ReactElement {
  const t = useTexts();
  const { value, error, setValue } = useFormField<string[]>('number_ids');
  const query = useQuery(
    listNumbers({
      ...everything,
      customer_id: customerId,
      usage: 'in:unassigned,virtual_number',
      sort: 'number',
    }),
  );
  return (
    <Stack as="fieldset" gap="2">
      <Text as="legend" fontWeight="medium" mb="1">
        {t('extensions.numbers')}
      </Text>
      <QueryView query={query}>
        {({ data }) =>
          data
            .filter(({ type }) => type !== 'external')
            .map(({ id, number_display: number, phone_line_id }) => (
              <Checkbox
                key={id}
                label={phone_line_id ? t('extensions.numberOnLine', { number }) : number}
                checked={value.includes(id)}
                onChange={({ target }) =>
                  setValue(target.checked ? [...value, id] : value.filter((other) => other !== id))
                }
              />
            ))
        }
      </QueryView>
      <Text fontSize="xs" color="fg.muted">
        {t('extensions.numbersHint')}
      </Text>
      {error && <Notice tone="danger">{error}</Notice>}
    </Stack>
  );
}
