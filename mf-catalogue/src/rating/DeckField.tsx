import { everyRow, listRateDecks } from '@patchbay/shared-api';
import { QueryView } from '@patchbay/shared-ui/core';
import { SelectField } from '@patchbay/shared-ui/forms';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';

interface DeckFieldProps {
  name: string;
  label: string;
  hint: string;
  /** What choosing no deck is called. */
  none: string;
}

export function DeckField({ none, ...field }: DeckFieldProps): ReactElement {
  const decks = useQuery(everyRow(listRateDecks, {}));
  return (
    <QueryView query={decks}>
      {({ data }) => (
        <SelectField
          {...field}
          optional
          placeholder={none}
          options={data.map(({ id, name, currency }) => ({ value: id, label: `${name} (${currency})` }))}
        />
      )}
    </QueryView>
  );
}
