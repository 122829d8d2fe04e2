import { listCustomers } from '@patchbay/shared-api';
import { paths, useMay } from '@patchbay/shared-platform';
import { Button, EmptyState, IconButton, lazyOverlay, Menu, MenuItem } from '@patchbay/shared-ui/core';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import { ArchiveRestore, Calculator, Ellipsis, ListChecks, Plus, Users, WandSparkles } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';
import { CustomerBulkActions } from './CustomerBulkActions';
import { customerColumns, customerList } from './customerList';
import { CustomerStats } from './CustomerStats';

const AddCustomerDialog = lazyOverlay(
  async () => (await import('../profile/AddCustomerDialog')).AddCustomerDialog,
);
const SuspensionDialog = lazyOverlay(async () => (await import('./SuspensionDialog')).SuspensionDialog);
const TaxLookup = lazyOverlay(async () => (await import('../tax/TaxLookup')).TaxLookup);

export function CustomersPage(): ReactElement {
  const t = useTexts();
  const list = useList(listCustomers, customerList(t));
  const [dialog, setDialog] = useState<'add' | 'tax' | 'suspension'>();
  const seesMoney = useMay('billing.view');
  const close = (): void => setDialog(undefined);
  return (
    <ListPage
      title={t('list.title')}
      list={list}
      columns={customerColumns(t).filter(({ sort }) => seesMoney || sort !== 'balance')}
      rowLink={({ id }) => paths.customer(id)}
      stats={<CustomerStats />}
      actions={
        <>
          <Menu trigger={<IconButton icon={Ellipsis} label={t('list.more')} />}>
            <MenuItem writes icon={ListChecks} onSelect={() => setDialog('suspension')}>
              {t('suspension.title')}
            </MenuItem>
            <MenuItem icon={ArchiveRestore} to={paths.deletions()}>
              {t('deleted.title')}
            </MenuItem>
          </Menu>
          {seesMoney && (
            <Button icon={Calculator} onClick={() => setDialog('tax')}>
              {t('tax.title')}
            </Button>
          )}
          <Button writes icon={Plus} onClick={() => setDialog('add')}>
            {t('list.add')}
          </Button>
          <Button writes variant="primary" icon={WandSparkles} to={paths.customerWizard()}>
            {t('list.wizard')}
          </Button>
        </>
      }
      selectable={{
        nameOf: (customer) => customer.display_name,
        actions: (selection) => <CustomerBulkActions selection={selection} />,
      }}
      empty={<EmptyState icon={Users} title={t('list.empty')} description={t('list.emptyHint')} />}
    >
      {dialog === 'add' && <AddCustomerDialog onClose={close} />}
      {dialog === 'suspension' && <SuspensionDialog list={list} onClose={close} />}
      {dialog === 'tax' && <TaxLookup onClose={close} />}
    </ListPage>
  );
}
