import { getCustomer, type Customer } from '@patchbay/shared-api';
import { paths, Slot, useRecordOpened, useViewCustomer } from '@patchbay/shared-platform';
import { Button, Grid, lazyOverlay, Page, QueryView, Stack, Tabs } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { Pencil } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { useParams } from 'react-router';
import { AddressesTab } from '../address/AddressesTab';
import { EmergencyContactsCard } from '../emergency/EmergencyContactsCard';
import { ProfileCard } from '../profile/ProfileCard';
import { CustomerStatus } from '../status/CustomerStatus';
import { useTexts } from '../texts';
import { CustomerNotFound, isNotFound } from './CustomerNotFound';
import { useForgetCustomer } from './useForgetCustomer';

const EditProfileDialog = lazyOverlay(
  async () => (await import('../profile/EditProfileDialog')).EditProfileDialog,
);

export function CustomerPage(): ReactElement {
  const { id = '' } = useParams();
  const query = useQuery(getCustomer({ customer_id: id, embed: ['default_address'] }));
  const isGone = isNotFound(query.error);
  // A customer who has been deleted can still be in the cache.
  const present = isGone ? undefined : query.data;
  const forget = useForgetCustomer();
  useViewCustomer(present);
  useRecordOpened('customer', present?.id);
  useEffect(() => {
    if (isGone) forget(id);
  }, [isGone, forget, id]);

  if (isGone) return <CustomerNotFound />;
  return (
    <QueryView page query={query}>
      {(customer) => <CustomerOverview key={customer.id} customer={customer} />}
    </QueryView>
  );
}

function CustomerOverview({ customer }: { customer: Customer }): ReactElement {
  const t = useTexts();
  const [isEditing, setEditing] = useState(false);
  const lineInfo = (
    <Grid templateColumns={{ base: 'minmax(0, 1fr)', xl: '24rem minmax(0, 1fr)' }} alignItems="start" gap="4">
      <Stack gap="4">
        <ProfileCard customer={customer} />
        <EmergencyContactsCard customerId={customer.id} />
      </Stack>
      <Stack gap="4">
        <Slot name="customer.section/v1" props={{ customerId: customer.id }} />
      </Stack>
    </Grid>
  );
  return (
    <Page
      title={customer.display_name}
      badge={<CustomerStatus status={customer.status} />}
      back={{ to: paths.customers(), label: t('list.title') }}
      actions={
        <Button writes icon={Pencil} onClick={() => setEditing(true)}>
          {t('profile.edit')}
        </Button>
      }
    >
      <Tabs
        tabs={[
          { key: 'lines', label: t('customer.lineInfo'), content: lineInfo },
          { key: 'addresses', label: t('addresses.title'), content: <AddressesTab customer={customer} /> },
        ]}
      />
      {isEditing && <EditProfileDialog customer={customer} onClose={() => setEditing(false)} />}
    </Page>
  );
}
