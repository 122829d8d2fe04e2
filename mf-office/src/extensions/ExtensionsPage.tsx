import { ForCustomer } from '@patchbay/shared-platform';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { ExtensionList } from './ExtensionList';

export function ExtensionsPage(): ReactElement {
  const t = useTexts();
  return <ForCustomer title={t('extensions.title')}>{(id) => <ExtensionList customerId={id} />}</ForCustomer>;
}
