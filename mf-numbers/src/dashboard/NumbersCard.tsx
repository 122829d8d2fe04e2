import { getNumberStats } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { Card, TextLink } from '@patchbay/shared-ui/core';
import { Stats } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function NumbersCard(): ReactElement {
  const t = useTexts();
  return (
    <Card flush title={t('card.title')} actions={<TextLink to={paths.numbers()}>{t('card.all')}</TextLink>}>
      <Stats
        bare
        query={useQuery(getNumberStats())}
        items={[
          { name: 'total_active', label: t('list.active'), to: paths.numbers('active') },
          { name: 'total_in_inventory', label: t('card.available'), to: paths.numbers('inventory') },
        ]}
      />
    </Card>
  );
}
