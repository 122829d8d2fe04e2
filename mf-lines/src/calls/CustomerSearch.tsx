import { listCustomers } from '@patchbay/shared-api';
import { Combobox, Labelled, useDebounced } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { useTexts } from '../texts';

const shortestSearch = 2;

/** Narrows the log to one customer, who then shows as a chip. */
export function CustomerSearch(): ReactElement {
  const t = useTexts();
  const [params, setParams] = useSearchParams();
  const [text, setText] = useState('');
  const q = useDebounced(text.trim(), 200);
  const isAsked = q.length >= shortestSearch && text !== '';
  const found = useQuery({ ...listCustomers({ q, limit: 10, sort: 'display_name' }), enabled: isAsked });

  const choose = (id: string, name: string): void => {
    const next = new URLSearchParams(params);
    next.set('customer_id', id);
    next.set('customer_name', name);
    next.delete('page');
    setParams(next);
    setText('');
  };
  const status = (): string | undefined => {
    if (!isAsked) return undefined;
    if (!found.data) return found.error?.message ?? t('calls.customers.searching');
    if (found.data.total === 0) return t('calls.customers.none', { q });
    return found.data.total > found.data.data.length ? t('calls.customers.more') : undefined;
  };
  const suggestions = (isAsked && found.data ? found.data.data : []).map(({ id, display_name }) => ({
    key: id,
    label: display_name,
    onSelect: () => choose(id, display_name),
  }));

  return (
    <Labelled label={t('field.customer')} flex="2 1 11rem">
      {(control) => (
        <Combobox
          {...control}
          placeholder={t('calls.customers.find')}
          maxLength={200}
          value={text}
          onChange={setText}
          groups={[{ label: t('field.customer'), suggestions }]}
          status={status()}
        />
      )}
    </Labelled>
  );
}
