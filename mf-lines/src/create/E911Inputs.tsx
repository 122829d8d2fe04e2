import { getNumber } from '@patchbay/shared-api';
import { useQuery } from '@tanstack/react-query';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { E911Fields } from '../line/E911Fields';
import { useTexts } from '../texts';
import type { NewLineValues } from './newLineSchema';

export function E911Inputs({ customerId }: { customerId: string }): ReactElement {
  const t = useTexts();
  const { values } = useFormikContext<NewLineValues>();
  const number = useQuery({
    ...getNumber({ number_id: values.primary_number_id }),
    enabled: values.primary_number_id !== '',
  });
  const hint = number.data?.e911enabled ? t('e911.kept') : t('e911.purpose');
  return <E911Fields customerId={customerId} hint={hint} noAddressesHint={t('e911.noAddresses')} />;
}
