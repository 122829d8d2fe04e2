import { getCustomer } from '@patchbay/shared-api';
import { paths, Slot, useViewCustomer } from '@patchbay/shared-platform';
import { Grid, Page, QueryView, Stack } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { ProfileCard } from '../profile/ProfileCard';
import { CustomerStatus } from '../status/CustomerStatus';
import { useTexts } from '../texts';
import { CustomerNotFound, isNotFound } from './CustomerNotFound';

export function CustomerPage(): ReactElement {
  const t = useTexts();
  const { id = '' } = useParams();
  const query = useQuery(getCustomer({ customer_id: id, embed: ['default_address'] }));
  useViewCustomer(query.data);

  if (isNotFound(query.error)) return <CustomerNotFound />;
  return (
    <QueryView page query={query}>
      {(customer) => (
        <Page
          title={customer.display_name}
          badge={<CustomerStatus status={customer.status} />}
          back={{ to: paths.customers(), label: t('list.title') }}
        >
          <Grid
            templateColumns={{ base: 'minmax(0, 1fr)', xl: '24rem minmax(0, 1fr)' }}
            alignItems="start"
            gap="4"
          >
            <ProfileCard customer={customer} />
            <Stack gap="4">
              <Slot name="customer.section/v1" props={{ customerId: customer.id }} />
            </Stack>
          </Grid>
        </Page>
      )}
    </QueryView>
  );
}
