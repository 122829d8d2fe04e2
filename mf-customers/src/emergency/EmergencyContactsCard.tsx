import { getEmergencyContacts } from '@patchbay/shared-api';
import type { SlotProps } from '@patchbay/shared-platform';
import { Badge, Button, Card, Flex, lazyOverlay, QueryView, Stack, Text } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';

const EmergencyContactsDialog = lazyOverlay(
  async () => (await import('./EmergencyContactsDialog')).EmergencyContactsDialog,
);

export function EmergencyContactsCard({
  customerId,
}: SlotProps['customer.emergencyContacts/v1']): ReactElement {
  const t = useTexts();
  const query = useQuery(getEmergencyContacts({ customer_id: customerId }));
  const [isEditing, setEditing] = useState(false);
  const change = (
    <Button writes size="sm" onClick={() => setEditing(true)}>
      {t('emergency.change')}
    </Button>
  );
  return (
    <Card title={t('emergency.title')} actions={query.data?.may_change && change}>
      <QueryView query={query}>
        {({ emails, default_email }) => (
          <Stack gap="3">
            <Text color="fg.muted">{t('emergency.intro')}</Text>
            <Flex as="ul" direction="column" gap="1" overflowWrap="anywhere">
              {emails.map((email) => (
                <li key={email}>{email}</li>
              ))}
              {emails.length === 0 && (
                <Flex as="li" wrap="wrap" align="center" columnGap="2">
                  {default_email} <Badge>{t('emergency.accountAddress')}</Badge>
                </Flex>
              )}
            </Flex>
            {isEditing && (
              <EmergencyContactsDialog
                customerId={customerId}
                emails={emails}
                defaultEmail={default_email}
                onClose={() => setEditing(false)}
              />
            )}
          </Stack>
        )}
      </QueryView>
    </Card>
  );
}
