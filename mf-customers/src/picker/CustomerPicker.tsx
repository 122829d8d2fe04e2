import { getCustomer, listCustomers, type Customer } from '@patchbay/shared-api';
import type { SlotProps } from '@patchbay/shared-platform';
import { Combobox, ErrorState, formatNumber, Labelled, useDebounced } from '@patchbay/shared-ui/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTexts } from '../texts';

const limit = 1000;

/** The box holds the chosen customer's name. Typing in it drops the choice and searches again. */
export function CustomerPicker(props: SlotProps['customer.picker/v1']): ReactElement {
  const { customerId, onChange, waitsForText = false } = props;
  const t = useTexts();
  const [text, setText] = useState('');
  const q = useDebounced(text.trim(), waitsForText ? 200 : 100);
  const isWaiting = waitsForText && q.length < 2;
  const search = useQuery({
    ...listCustomers({ q: q || undefined, limit, sort: 'first_name' }),
    enabled: !customerId && !isWaiting,
    placeholderData: keepPreviousData,
  });
  const found = search.isError || isWaiting ? undefined : search.data;
  const listed = found?.data.find(({ id }) => id === customerId);
  const given = useQuery({
    ...getCustomer({ customer_id: customerId ?? '' }),
    enabled: Boolean(customerId) && !listed,
  });
  const chosen = listed ?? given.data;

  const status = (): ReactNode => {
    if (isWaiting) return t('picker.typeMore');
    if (search.isError) return <ErrorState error={search.error} onRetry={() => void search.refetch()} />;
    if (!found || (search.isPlaceholderData && found.total === 0)) return t('picker.searching');
    if (found.total === 0) return q ? t('picker.noMatch', { text: q }) : t('list.empty');
    return (
      found.total > limit && t('picker.cut', { shown: formatNumber(limit), total: formatNumber(found.total) })
    );
  };
  const suggestions = (customerId || !found ? [] : found.data).map((customer) => ({
    key: customer.id,
    label: customer.display_name,
    detail: detailOf(customer),
    onSelect: () => onChange(customer.id),
  }));

  return (
    <Labelled
      label={t('picker.label')}
      hint={chosen && t('picker.chosen', { detail: detailOf(chosen) })}
      error={chosen ? undefined : given.error?.message}
    >
      {(control) => (
        <Combobox
          {...control}
          inline
          placeholder={t('list.search')}
          maxLength={200}
          value={chosen?.display_name ?? text}
          onChange={(typed) => {
            setText(typed);
            if (customerId) onChange(null);
          }}
          groups={[{ label: t('list.title'), suggestions }]}
          status={!customerId && status()}
        />
      )}
    </Labelled>
  );
}

function detailOf({ account_number, email }: Customer): string {
  return `${account_number} · ${email}`;
}
