import { getPartnerSettings, type Customer, type NewCustomer } from '@patchbay/shared-api';
import { Flex, QueryView } from '@patchbay/shared-ui/core';
import { Form, SubmitButton } from '@patchbay/shared-ui/forms';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { ProfileInputs } from '../profile/ProfileInputs';
import { newProfile, profileBody, profileSchema } from '../profile/profileSchema';
import { useTexts } from '../texts';
import { FinishedStep, OpenStep } from './Step';

export function ProfileStep({
  onSubmit,
}: {
  onSubmit: (customer: NewCustomer) => Promise<unknown>;
}): ReactElement {
  const t = useTexts();
  return (
    <OpenStep step="profile">
      <QueryView query={useQuery(getPartnerSettings())}>
        {(settings) => (
          <Form
            initialValues={newProfile(settings)}
            schema={profileSchema(t)}
            onSubmit={(values) => onSubmit(profileBody(values))}
          >
            <ProfileInputs />
            <Flex justify="flex-end">
              <SubmitButton>{t('wizard.next')}</SubmitButton>
            </Flex>
          </Form>
        )}
      </QueryView>
    </OpenStep>
  );
}

export function FinishedProfileStep({ customer }: { customer: Customer }): ReactElement {
  return <FinishedStep step="profile" summary={`${customer.display_name} · ${customer.email}`} />;
}
