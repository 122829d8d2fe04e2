import { listCustomers } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { Button, EmptyState } from '@patchbay/shared-ui/core';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import { Users, WandSparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { CustomerBulkActions } from './CustomerBulkActions';
import { customerColumns, customerList } from './customerList';
import { CustomerStats } from './CustomerStats';

export function CustomersPage(): ReactElement {
  const t = useTexts();
  const list = useList(listCustomers, customerList(t));
  return (
    <ListPage
      title={t('list.title')}
      list={list}
      columns={customerColumns(t)}
      rowLink={({ id }) => paths.customer(id)}
      stats={<CustomerStats />}
      actions={
        <Button writes variant="primary" icon={WandSparkles} to={paths.customerWizard()}>
          {t('list.wizard')}
        </Button>
      }
      selectable={{
        nameOf: (customer) => customer.display_name,
        actions: (selection) => <CustomerBulkActions selection={selection} />,
      }}
      empty={<EmptyState icon={Users} title={t('list.empty')} description={t('list.emptyHint')} />}
    />
  );
}
