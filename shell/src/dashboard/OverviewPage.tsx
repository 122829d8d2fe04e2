import { paths, Slot, useSession } from '@patchbay/shared-platform';
import { Button, Grid, Page } from '@patchbay/shared-ui/core';
import { Hash, WandSparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function OverviewPage(): ReactElement {
  const t = useTexts();
  const { user } = useSession();
  return (
    <Page
      title={t('navigation.overview')}
      description={t('overview.greeting', { name: user.first_name })}
      actions={
        <>
          <Button writes icon={Hash} to={paths.buyNumbers()}>
            {t('overview.buyNumbers')}
          </Button>
          <Button writes variant="primary" icon={WandSparkles} to={paths.customerWizard()}>
            {t('overview.newCustomer')}
          </Button>
        </>
      }
    >
      <Grid templateColumns={{ base: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' }} gap="4">
        <Slot name="dashboard.card/v1" props={{}} />
      </Grid>
    </Page>
  );
}
