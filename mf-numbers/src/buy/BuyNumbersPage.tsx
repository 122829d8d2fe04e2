import { paths } from '@patchbay/shared-platform';
import { Button, Page, Span, toast } from '@patchbay/shared-ui/core';
import { useSelection, type Column } from '@patchbay/shared-ui/data';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { numberColumns } from '../number/numberColumns';
import { useTexts } from '../texts';
import { confirmPurchase } from './confirmPurchase';
import { OfferFinder } from './OfferFinder';
import { searchFromUrl, searchToUrl } from './offerSearch';
import { PurchaseResults } from './PurchaseResults';
import { useOffers, type Offer } from './useOffers';
import { usePurchases } from './usePurchases';

export function BuyNumbersPage(): ReactElement {
  const t = useTexts();
  const [params, setParams] = useSearchParams();
  const offers = useOffers(searchFromUrl(params), (search, options) =>
    setParams(searchToUrl(search), options),
  );
  const selection = useSelection(offers.rows, (offer) => offer.number_display, params.toString());
  const purchase = usePurchases();
  const count = selection.rows.length;

  const buy = async (): Promise<void> => {
    if (!(await confirmPurchase(t, selection.rows))) return;
    const purchases = await purchase.mutateAsync(selection.rows);
    selection.replace([]);
    if (purchases.every(({ bought }) => bought?.status === 'reseller_inventory'))
      toast.success(t('buy.done'));
  };

  const { number, locale, rateCenter, type } = numberColumns(t);
  const lata: Column<Offer> = {
    header: t('field.lata'),
    muted: true,
    hideBelow: 'md',
    cell: (offer) => offer.lata,
  };
  return (
    <Page
      title={t('buy.title')}
      description={t('buy.description')}
      back={{ to: paths.numbers(), label: t('list.title') }}
    >
      {purchase.data && <PurchaseResults purchases={purchase.data} />}
      <OfferFinder
        offers={offers}
        selection={selection}
        columns={[number, locale, rateCenter, ...(offers.lacksLata ? [] : [lata]), type]}
        actions={
          <>
            <Span role="status" color="fg.muted">
              {count > 0 && t('buy.selected', { count })}
            </Span>
            <Button
              writes
              variant="primary"
              disabled={count === 0}
              busy={purchase.isPending}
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
