import { paths, Slot, useMay, useSession, Writes } from '@patchbay/shared-platform';
import { Button, Card, Deferred, Flex, Grid, loadable, Loading, Page, Tabs } from '@patchbay/shared-ui/core';
import { Hash, WandSparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts as useAdminTexts } from '../texts';
import { useTexts } from './texts';
import { CallsCard } from './overview/CallsCard';
import { Clock } from './overview/Clock';
import { NeedsAttention } from './overview/NeedsAttention';
import { Trends } from './overview/Trends';

const team = loadable(() => import(/* webpackChunkName: "team" */ '../team/TeamMembers'));

export function OverviewPage(): ReactElement {
  const t = useTexts();
  const adminTexts = useAdminTexts();
  const { user } = useSession();
  const isOpen: Record<string, boolean> = {
    home: true,
    revenue: useMay('billing.view'),
    team: useMay('team.view'),
  };
  return (
    <Page
      title={t('overview.title')}
      description={
        <Flex wrap="wrap" columnGap="4">
          <span>{t('overview.greeting', { name: user.first_name })}</span>
          <Clock />
        </Flex>
      }
      actions={
        <>
          <Writes needs="numbers.edit">
            <Button writes icon={Hash} to={paths.buyNumbers()}>
              {t('overview.buyNumbers')}
            </Button>
          </Writes>
          <Writes needs="customers.edit">
            <Button writes variant="primary" icon={WandSparkles} to={paths.customerWizard()}>
              {t('overview.newCustomer')}
            </Button>
          </Writes>
        </>
      }
    >
      <Tabs
        tabs={[
          { key: 'home', label: adminTexts('tabs.home'), content: <Home /> },
          {
            key: 'revenue',
            label: adminTexts('tabs.revenue'),
            content: <Slot required name="dashboard.revenue/v1" props={{}} />,
          },
          {
            key: 'team',
            label: adminTexts('tabs.team'),
            content: (
              <Deferred source={team}>
                {({ TeamMembers }) => (
                  <Writes needs="team.edit">
                    <TeamMembers />
                  </Writes>
                )}
              </Deferred>
            ),
          },
        ].filter(({ key }) => isOpen[key])}
      />
    </Page>
  );
}

const oneColumn = 'minmax(0, 1fr)';

function Home(): ReactElement {
  const placeholder = (
    <Card flush>
      <Loading />
    </Card>
  );
  return (
    <Grid templateColumns={oneColumn} gap="4">
      <Trends />
      <Grid templateColumns={{ base: oneColumn, lg: `repeat(2, ${oneColumn})` }} gap="4">
        <Slot name="dashboard.card/v1" props={{}} placeholder={placeholder} />
      </Grid>
      <Grid templateColumns={{ base: oneColumn, xl: `${oneColumn} minmax(0, 2fr)` }} gap="4">
        <NeedsAttention />
        <CallsCard />
      </Grid>
    </Grid>
  );
}
