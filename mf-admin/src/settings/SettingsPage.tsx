import { useSession, useSlotTabs } from '@patchbay/shared-platform';
import { Box, Page, Stack, Tabs } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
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
import { TwoStepCard } from './twoStep/TwoStepCard';
import { WebinarsTab } from './webinars/WebinarsTab';

/** Everyone's own settings and, for staff, the partner's. */
export function SettingsPage(): ReactElement {
  const t = useTexts();
  const { role, user } = useSession();
  const isStaff = role === 'staff';
  const general = (
    <Stack gap="4">
      <ProfileCard />
      <TwoStepCard />
      {isStaff && <LockedOutCard />}
      {isStaff && <SubscriptionsCard />}
      {isStaff && <SalesContactCard />}
      {isStaff && <RetentionCard />}
    </Stack>
  );
  const tabs = [
    { key: 'general', label: t('tabs.general'), content: general },
    { key: 'defaults', label: t('tabs.defaults'), content: <CustomerDefaultsTab /> },
    { key: 'whitelabel', label: t('tabs.whitelabel'), content: <WhitelabelTab /> },
    { key: 'notifications', label: t('tabs.notifications'), content: <NotificationsTab /> },
    ...useSlotTabs('settings.tab/v1', {}),
    { key: 'webinars', label: t('tabs.webinars'), content: <WebinarsTab /> },
    { key: 'api-keys', label: t('tabs.apiKeys'), content: <ApiKeysTab /> },
  ];
  return (
    <Page title={t('settings.title')} description={user.email} narrow={!isStaff}>
      {isStaff ? (
        <Tabs tabs={tabs.map((tab) => ({ ...tab, content: <Box maxW="3xl">{tab.content}</Box> }))} />
      ) : (
        general
      )}
    </Page>
  );
}
