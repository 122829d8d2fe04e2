import { getCustomer, type Customer } from '@patchbay/shared-api';
import { paths, Slot, useRecordOpened, useViewCustomer, Writes } from '@patchbay/shared-platform';
import { Button, Grid, lazyOverlay, Page, QueryView, Stack, Tabs, useAction } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { Pencil, Trash2 } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { useNavigate, useParams } from 'react-router';
import { AddressesTab } from '../address/AddressesTab';
import { EmergencyContactsCard } from '../emergency/EmergencyContactsCard';
import { InternationalCard } from '../international/InternationalCard';
import { NotesCard } from '../notes/NotesCard';
import { ProfileCard } from '../profile/ProfileCard';
import { OfficeRightsCard } from '../rights/OfficeRightsCard';
import { CustomerStatus } from '../status/CustomerStatus';
import { useTexts } from '../texts';
import { deletionConfirmation } from './confirmations';
import { CustomerNotFound, isNotFound } from './CustomerNotFound';
import { Timeline } from './Timeline';
import { useCustomerDeletion } from './useCustomerDeletion';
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
  const navigate = useNavigate();
  const deletion = useAction(useCustomerDeletion());
  const remove = async (): Promise<void> => {
    const telling = { confirmation: deletionConfirmation(t, [customer]), success: t('delete.done') };
    if (await deletion.run({ customer_id: customer.id }, telling)) await navigate(paths.customers());
  };
  const lineInfo = (
    <Grid templateColumns={{ base: 'minmax(0, 1fr)', xl: '24rem minmax(0, 1fr)' }} alignItems="start" gap="4">
      <Stack gap="4">
        <ProfileCard customer={customer} />
        <Writes needs="notes.edit">
          <NotesCard customerId={customer.id} />
        </Writes>
        <EmergencyContactsCard customerId={customer.id} />
        <InternationalCard customerId={customer.id} />
        {customer.type === 'business' && <OfficeRightsCard customer={customer} />}
      </Stack>
      <Stack gap="4">
        <Slot name="customer.section/v1" props={{ customerId: customer.id }} />
      </Stack>
    </Grid>
  );
  return (
    <Page
      title={customer.display_name}
      badge={customer.status !== 'enabled' && <CustomerStatus status={customer.status} />}
      back={{ to: paths.customers(), label: t('list.title') }}
      actions={
        <>
          <Writes needs="customers.delete">
            <Button writes icon={Trash2} color="danger.fg" busy={deletion.busy} onClick={() => void remove()}>
              {t('delete.action')}
            </Button>
          </Writes>
          <Button writes icon={Pencil} onClick={() => setEditing(true)}>
            {t('profile.edit')}
          </Button>
        </>
      }
    >
      <Tabs
        tabs={[
          { key: 'lines', label: t('customer.lineInfo'), content: lineInfo },
          { key: 'addresses', label: t('addresses.title'), content: <AddressesTab customer={customer} /> },
          { key: 'timeline', label: t('customer.timeline'), content: <Timeline customerId={customer.id} /> },
        ]}
      />
      {isEditing && <EditProfileDialog customer={customer} onClose={() => setEditing(false)} />}
    </Page>
  );
}
