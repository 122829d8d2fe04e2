import { paths, useMay, useSession, useSlotTabs, Writes } from '@patchbay/shared-platform';
import { Box, Button, Notice, Page, Stack, Tabs } from '@patchbay/shared-ui/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTexts } from '../texts';
import { ApiKeysTab } from './apiKeys/ApiKeysTab';
import { CustomerDefaultsTab } from './partner/CustomerDefaultsTab';
import { NotificationsTab } from './partner/NotificationsTab';
import { RetentionCard } from './partner/RetentionCard';
import { SalesContactCard } from './partner/SalesContactCard';
import { SubscriptionsCard } from './partner/SubscriptionsCard';
import { WhitelabelTab } from './partner/WhitelabelTab';
import { ProfileCard } from './ProfileCard';
import { LockedOutCard } from './twoStep/LockedOutCard';
import { useTexts as useSettingsTexts } from './texts';
import { RequirementCard } from './twoStep/RequirementCard';
import { TwoStepCard } from './twoStep/TwoStepCard';
import { WebhooksTab } from './webhooks/WebhooksTab';
import { WebinarsTab } from './webinars/WebinarsTab';

/** Everyone's own settings and, for staff, the partner's. */
export function SettingsPage(): ReactElement {
  const t = useSettingsTexts();
  const adminTexts = useTexts();
  const { role, user } = useSession();
  // It stays after the set-up, which would otherwise take the recovery codes off the screen.
  const [hasOwed, setHasOwed] = useState(false);
  if (user.owes_two_step && !hasOwed) setHasOwed(true);

  const content = (): ReactNode => {
    if (user.views_until) return <Notice>{t('settings.whileViewing')}</Notice>;
    if (!hasOwed) return role === 'staff' ? <StaffSettings /> : <OwnSettings />;
    return (
      <Stack gap="4">
        {user.owes_two_step && <Notice tone="warning">{t('twoStep.owed')}</Notice>}
        <TwoStepCard />
        {!user.owes_two_step && (
          <Button variant="primary" alignSelf="flex-end" to={paths.home(role)}>
            {t('twoStep.goOn')}
          </Button>
        )}
      </Stack>
    );
  };
  return (
    <Page title={adminTexts('settings.title')} description={user.email} narrow={role !== 'staff' || hasOwed}>
      {content()}
    </Page>
  );
}

function OwnSettings({ children }: { children?: ReactNode }): ReactElement {
  return (
    <Stack gap="4">
      <ProfileCard />
      <TwoStepCard />
      {children}
    </Stack>
  );
}

function StaffSettings(): ReactElement {
  const t = useTexts();
  const general = (
    <OwnSettings>
      <Writes needs="customers.edit">
        <LockedOutCard />
      </Writes>
      <RequirementCard />
      <SubscriptionsCard />
      <SalesContactCard />
      <RetentionCard />
    </OwnSettings>
  );
  const ofAccess = [
    {
      key: 'api-keys',
      label: t('tabs.apiKeys'),
      content: (
        <Writes needs="team.edit">
          <ApiKeysTab />
        </Writes>
      ),
    },
    { key: 'webhooks', label: t('tabs.webhooks'), content: <WebhooksTab /> },
  ];
  const tabs = [
    { key: 'general', label: t('tabs.general'), content: general },
    { key: 'defaults', label: t('tabs.defaults'), content: <CustomerDefaultsTab /> },
    { key: 'whitelabel', label: t('tabs.whitelabel'), content: <WhitelabelTab /> },
    { key: 'notifications', label: t('tabs.notifications'), content: <NotificationsTab /> },
    ...useSlotTabs('settings.tab/v1', {}),
    { key: 'webinars', label: t('tabs.webinars'), content: <WebinarsTab /> },
    ...(useMay('team.view') ? ofAccess : []),
  ];

  return (
    <Writes needs="settings.edit">
      <Tabs tabs={tabs.map((tab) => ({ ...tab, content: <Box maxW="3xl">{tab.content}</Box> }))} />
    </Writes>
  );
}
