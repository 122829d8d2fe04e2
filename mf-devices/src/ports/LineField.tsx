import { listLines } from '@patchbay/shared-api';
import { QueryView } from '@patchbay/shared-ui/core';
import { SelectField } from '@patchbay/shared-ui/forms';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function LineField({ customerId, optional }: { customerId: string; optional: boolean }): ReactElement {
  const t = useTexts();
  const lines = useQuery(listLines({ customer_id: customerId, sort: 'number', limit: 1000 }));
  return (
    <QueryView query={lines}>
      {({ data }) => (
        <SelectField
          name="phone_line_id"
          label={t('port.line')}
          optional={optional}
          placeholder={optional ? t('port.noLine') : undefined}
          hint={data.length === 0 ? t('port.noLines') : t('port.lineHint')}
          options={data.map(({ id, number_display }) => ({
            value: id,
            label: number_display ?? t('port.noNumber'),
          }))}
        />
      )}
    </QueryView>
  );
}
