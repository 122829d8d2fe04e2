import type { SlotProps } from '@patchbay/shared-platform';
import type { ReactElement } from 'react';
import { ImportForm } from './ImportForm';

export function RatesImportForm(props: SlotProps['rates.import/v1']): ReactElement {
  return <ImportForm kind="rates" {...props} />;
}
