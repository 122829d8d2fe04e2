import { listLines } from '@patchbay/shared-api';
import { useSession } from '@patchbay/shared-platform';
import { Card, EmptyState, Page, QueryView } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import { CardList, mostCards } from '../CardList';
import { useTexts } from '../texts';
import { LineCard } from './LineCard';

export function HomePage(): ReactElement {
  const t = useTexts();
  const provider = useSession().user.wlname;
  const lines = useQuery(listLines({ sort: 'created_at', limit: mostCards }));
  const count = lines.data?.total;
  return (
    <Page title={t('home.title')} description={count ? t('lines.count', { count }) : undefined}>
      <QueryView query={lines}>
        {(page) =>
          page.total === 0 ? (
            <Card>
              <EmptyState
                icon={Phone}
                title={t('lines.empty')}
                description={t('lines.emptyHint', { provider })}
              />
            </Card>
          ) : (
            <CardList label={t('lines.label')} page={page}>
              {(line) => <LineCard line={line} />}
            </CardList>
          )
        }
      </QueryView>
    </Page>
  );
}
