import { ApiError } from '@patchbay/shared-api/transport';
import { paths } from '@patchbay/shared-platform';
import { Card, EmptyState, ErrorState, Flex, Notice, Stack, TextLink } from '@patchbay/shared-ui/core';
import { DataTable, Pagination, type Column, type Selection } from '@patchbay/shared-ui/data';
import { SearchX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTexts } from '../texts';
import { OfferSearchForm } from './OfferSearchForm';
import type { Offer, Offers } from './useOffers';

interface OfferFinderProps {
  offers: Offers;
  columns: Column<Offer>[];
  selection?: Selection<Offer>;
  /** Shown above the results. */
  actions?: ReactNode;
}

/** The search of the carrier's offer, and its results. */
export function OfferFinder({ offers, columns, selection, actions }: OfferFinderProps): ReactElement {
  const t = useTexts();
  const { search, result, rows, setPage } = offers;

  const body = (): ReactNode => {
    if (result.isError) {
      const lacksCarrier = result.error instanceof ApiError && result.error.status === 503;
      return (
        <>
          <ErrorState
            title={lacksCarrier ? t('buy.noCarrier') : undefined}
            error={result.error}
            onRetry={() => void result.refetch()}
          />
          {lacksCarrier && (
            <Flex justify="center" pb="6">
              <TextLink to={`${paths.settings('staff')}?tab=carrier`}>{t('buy.setUpCarrier')}</TextLink>
            </Flex>
          )}
        </>
      );
    }
    if (result.data?.total === 0) {
      return <EmptyState icon={SearchX} title={t('buy.noMatch')} description={t('buy.noMatchHint')} />;
    }
    return (
      <>
        <DataTable
          label={t('buy.results')}
          columns={columns}
          rows={rows}
          selection={selection}
          busy={result.isPlaceholderData}
        />
        {result.data && (
          <Pagination page={search.page} limit={search.limit} total={result.data.total} onChange={setPage} />
        )}
      </>
    );
  };

  return (
    <Stack gap="4">
      <OfferSearchForm offers={offers} />
      {result.data?.simulated && <Notice tone="accent">{t('buy.simulated')}</Notice>}
      {offers.lacksLata && <Notice>{t('buy.noLata')}</Notice>}
      <Card flush title={t('buy.results')} actions={actions}>
        {body()}
      </Card>
    </Stack>
  );
}
