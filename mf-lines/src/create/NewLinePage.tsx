import { getCustomer } from '@patchbay/shared-api';
import { paths, useViewCustomer } from '@patchbay/shared-platform';
import { Card, Page, QueryView } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate, useParams } from 'react-router';
import { useTexts } from '../texts';
import { NewLineForm } from './NewLineForm';

export function NewLinePage(): ReactElement {
  const t = useTexts();
  const navigate = useNavigate();
  const { id = '' } = useParams();
  const query = useQuery(getCustomer({ customer_id: id }));
  useViewCustomer(query.data);
  const leave = (): void => void navigate(paths.customer(id), { replace: true });

  return (
    <QueryView page query={query}>
      {(customer) => (
        <Page
          narrow
          title={t('create.title')}
          back={{ to: paths.customer(id), label: customer.display_name }}
        >
          <Card>
            <NewLineForm
              key={id}
              customerId={id}
              onCreated={leave}
              cancelLabel={t('create.cancel')}
              onCancel={leave}
            />
          </Card>
        </Page>
      )}
    </QueryView>
  );
}
