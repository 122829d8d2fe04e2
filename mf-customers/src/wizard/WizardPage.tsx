import { createCustomer, getCustomer } from '@patchbay/shared-api';
import { paths, useViewCustomer } from '@patchbay/shared-platform';
import { Page, QueryView, Stack, useSearchParam } from '@patchbay/shared-ui/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { CustomerNotFound, isNotFound } from '../customer/CustomerNotFound';
import { useTexts } from '../texts';
import { LaterSteps } from './LaterSteps';
import { FinishedProfileStep, ProfileStep } from './ProfileStep';

/** Progress is read from the URL and the server, so a reload resumes it and never makes a second customer. */
export function WizardPage(): ReactElement {
  const t = useTexts();
  const [customerId, setCustomerId] = useSearchParam('customer_id');
  const creation = useMutation(createCustomer);
  const query = useQuery({
    ...getCustomer({ customer_id: customerId ?? '', embed: ['default_address'] }),
    enabled: Boolean(customerId),
    placeholderData: creation.data?.id === customerId ? creation.data : undefined,
  });
  useViewCustomer(query.data);

  if (isNotFound(query.error)) return <CustomerNotFound />;
  return (
    <Page
      narrow
      title={t('wizard.title')}
      description={t('wizard.description')}
      back={{ to: paths.customers(), label: t('list.title') }}
    >
      <Stack gap="3">
        {customerId ? (
          <QueryView query={query}>
            {(customer) => (
              <>
                <FinishedProfileStep customer={customer} />
                <LaterSteps key={customer.id} customer={customer} />
              </>
            )}
          </QueryView>
        ) : (
          <ProfileStep
            onSubmit={async (body) => {
              const { id } = await creation.mutateAsync({ body });
              setCustomerId(id, { replace: true });
            }}
          />
        )}
      </Stack>
    </Page>
  );
}
