import { buyNumber } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { Button, Page, Span } from '@patchbay/shared-ui/core';
import { useBulkMutation, useSelection } from '@patchbay/shared-ui/data';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { numberColumns } from '../number/numberColumns';
import { useTexts } from '../texts';
import { confirmPurchase } from './confirmPurchase';
import { OfferFinder } from './OfferFinder';
import { searchFromUrl, searchToUrl } from './offerSearch';
import { useOffers } from './useOffers';

export function BuyNumbersPage(): ReactElement {
  const t = useTexts();
  const [params, setParams] = useSearchParams();
  const offers = useOffers(searchFromUrl(params), (search, options) =>
    setParams(searchToUrl(search), options),
  );
  const selection = useSelection(offers.rows, (offer) => offer.number_display, params.toString());
  const purchase = useBulkMutation(selection, buyNumber, t('buy.done'));
  const count = selection.rows.length;

  const buy = async (): Promise<void> => {
    if (await confirmPurchase(t, selection.rows))
      await purchase.run(({ phone_number }) => ({ body: { phone_number } }));
  };

  const { number, locale, rateCenter, type } = numberColumns(t);
  return (
    <Page
      title={t('buy.title')}
      description={t('buy.description')}
      back={{ to: paths.numbers(), label: t('list.title') }}
    >
      <OfferFinder
        offers={offers}
        selection={selection}
        columns={[
          number,
          locale,
          rateCenter,
          { header: t('field.lata'), muted: true, hideBelow: 'md', cell: (offer) => offer.lata },
          type,
        ]}
        actions={
          <>
            <Span role="status" color="fg.muted">
              {count > 0 && t('buy.selected', { count })}
            </Span>
            <Button
              writes
              variant="primary"
              disabled={count === 0}
              busy={purchase.busy}
              onClick={() => void buy()}
            >
              {t('buy.action')}
            </Button>
          </>
        }
      />
    </Page>
  );
}
