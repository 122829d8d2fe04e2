import { paths, useMay } from '@patchbay/shared-platform';
import { Card, Grid, Page, QueryView, TextLink } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { CardList } from '../CardList';
import { stateRefreshMs } from '../lines/LineState';
import { NoLines } from '../lines/NoLines';
import { useTexts } from '../texts';
import { BillNotice } from './BillNotice';
import { CallsPanel } from './CallsPanel';
import { FaxPanel } from './FaxPanel';
import { homeLines } from './homeLines';
import { LineCard } from './LineCard';
import { OfficeWelcome } from './OfficeWelcome';
import { VoicemailPanel } from './VoicemailPanel';

export function HomePage(): ReactElement {
  const t = useTexts();
  const lines = useQuery({ ...homeLines, refetchInterval: stateRefreshMs });
  const seesMessages = useMay('messages.view');
  const managesOffice = useMay('office.view');
  const count = lines.data?.total;
  return (
    <Page title={t('home.title')} description={count ? t('lines.count', { count }) : undefined}>
      <BillNotice />
      <QueryView query={lines}>
        {(page) =>
          page.total === 0 ? (
            <Card>{managesOffice ? <OfficeWelcome /> : <NoLines />}</Card>
          ) : (
            <CardList label={t('lines.label')} page={page}>
              {(line) => <LineCard line={line} />}
            </CardList>
          )
        }
      </QueryView>
      {count !== undefined && count > (lines.data?.data.length ?? 0) && (
        <TextLink to={paths.ownLines()}>{t('home.allLines', { total: count })}</TextLink>
      )}
      <Grid templateColumns="repeat(auto-fit, minmax(min(20rem, 100%), 1fr))" gap="4">
        {seesMessages && <VoicemailPanel />}
        <CallsPanel />
        {seesMessages && <FaxPanel />}
      </Grid>
    </Page>
  );
}
