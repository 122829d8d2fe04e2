import { everyRow, listNumbers, type PhoneNumber } from '@patchbay/shared-api';
import { Checkbox, Notice, QueryView, Stack, Text } from '@patchbay/shared-ui/core';
import { useFormField } from '@patchbay/shared-ui/forms';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

/** Chooses the numbers that lead to a ring group or a bridge. */
export function NumbersField({
  customerId,
  extensionId,
}: {
  customerId: string;
  extensionId?: string;
}): ReactElement {
  const t = useTexts();
  const query = useQuery(
    everyRow(listNumbers, {
      customer_id: customerId,
      office: true,
      usage: 'in:unassigned,virtual_number',
      type: 'not_in:external',
      status: 'in:enabled,disabled',
      sort: 'number',
    }),
  );
  const { value, error, setValue } = useFormField<string[]>('number_ids', {
    label: t('extensions.numbers'),
    show: (ids) =>
      query.data?.data
        .flatMap(({ id, number_display }) => (ids.includes(id) ? number_display : []))
        .join(', '),
  });
  const isTaken = ({ extension_id }: PhoneNumber): boolean => !!extension_id && extension_id !== extensionId;
  const labelOf = (row: PhoneNumber): string => {
    const number = row.number_display;
    if (isTaken(row)) return t('extensions.numberTaken', { number, name: row.extension_name ?? '' });
    return row.phone_line_id ? t('extensions.numberOnLine', { number }) : number;
  };
  return (
    <Stack as="fieldset" gap="2">
      <Text as="legend" fontWeight="medium" mb="1">
        {t('extensions.numbers')}
      </Text>
      <QueryView query={query}>
        {({ data }) =>
          data.length === 0 ? (
            <Text color="fg.muted">{t('extensions.noNumbers')}</Text>
          ) : (
            data.map((number) => (
              <Checkbox
                key={number.id}
                label={labelOf(number)}
                disabled={isTaken(number)}
                checked={value.includes(number.id)}
                onChange={({ target }) =>
                  setValue(target.checked ? [...value, number.id] : value.filter((id) => id !== number.id))
                }
              />
            ))
          )
        }
      </QueryView>
      <Text fontSize="xs" color="fg.muted">
        {t('extensions.numbersHint')}
      </Text>
      {error && <Notice tone="danger">{error}</Notice>}
    </Stack>
  );
}
