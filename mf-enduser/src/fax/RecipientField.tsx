import { listContacts } from '@patchbay/shared-api';
import { lineLimits } from '@patchbay/shared-api/rules';
import { Combobox, Labelled, useDebounced } from '@patchbay/shared-ui/core';
import { useFormField } from '@patchbay/shared-ui/forms';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { partyOf } from '../mailbox/party';
import { useTexts } from '../texts';

/** Takes any number, and suggests the contacts that match what is typed. */
export function RecipientField({ name }: { name: string }): ReactElement {
  const t = useTexts();
  const { value, error, setValue, onBlur } = useFormField<string>(name);
  const [picked, setPicked] = useState<{ name: string; number: string }>();
  const contact = picked?.number === value ? picked.name : undefined;
  const q = useDebounced(value.trim(), 200);
  const isSearching = q !== '' && contact === undefined;
  const matches = useQuery({ ...listContacts({ q, limit: 5, sort: 'name' }), enabled: isSearching });

  const suggestions = (isSearching ? (matches.data?.data ?? []) : []).map((match) => {
    const number = partyOf(null, match.phone_number).title ?? match.phone_number;
    const onSelect = (): void => {
      setPicked({ name: match.name, number });
      setValue(number);
    };
    return { key: match.id, label: match.name, detail: number, onSelect };
  });
  return (
    <Labelled label={t('fax.to')} hint={contact ?? t('fax.toHint')} error={error}>
      {(control) => (
        <Combobox
          {...control}
          inline
          name={name}
          maxLength={lineLimits.destination}
          value={value}
          onChange={setValue}
          onBlur={onBlur}
          groups={[{ label: t('fax.contacts'), suggestions }]}
        />
      )}
    </Labelled>
  );
}
