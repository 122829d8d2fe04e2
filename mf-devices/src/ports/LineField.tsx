import { everyRow, listLines } from '@patchbay/shared-api';
import { QueryView } from '@patchbay/shared-ui/core';
import { SelectField } from '@patchbay/shared-ui/forms';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function LineField({ customerId, optional }: { customerId: string; optional: boolean }): ReactElement {
  const t = useTexts();
  const lines = useQuery(everyRow(listLines, { customer_id: customerId, sort: 'label' }));
  return (
    <QueryView query={lines}>
      {({ data }) => (
        <SelectField
          name="phone_line_id"
          label={t('port.line')}
          optional={optional}
          placeholder={optional ? t('port.noLine') : undefined}
          hint={data.length === 0 ? t('port.noLines') : t('port.lineHint')}
          options={data.map(({ id, label }) => ({
            value: id,
            label: label ?? t('port.noNumber'),
          }))}
        />
      )}
    </QueryView>
  );
}
