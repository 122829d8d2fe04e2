import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { ExtensionList } from './ExtensionList';
import { ForCustomer } from './ForCustomer';

export function ExtensionsPage(): ReactElement {
  const t = useTexts();
  return <ForCustomer title={t('extensions.title')}>{(id) => <ExtensionList customerId={id} />}</ForCustomer>;
}
