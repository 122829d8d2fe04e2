import { deleteRateDeck, getRateDeck, listRates, type RateDeck } from '@patchbay/shared-api';
import { Slot } from '@patchbay/shared-platform';
import {
  Badge,
  Button,
  Dialog,
  EmptyState,
  formatDateTime,
  QueryView,
  Span,
  useAction,
} from '@patchbay/shared-ui/core';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { Coins, Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useNavigate, useParams } from 'react-router';
import { DeckDialog } from './dialogs';
import { formatPrice } from './formatPrice';
import { QuoteCard } from './QuoteCard';
import { ratePaths } from './ratePaths';
import { useTexts } from './texts';

export function DeckPage(): ReactElement {
  const { id = '' } = useParams();
  const query = useQuery(getRateDeck({ rate_deck_id: id }));
  return <QueryView query={query}>{(deck) => <Rates deck={deck} />}</QueryView>;
}

function Rates({ deck }: { deck: RateDeck }): ReactElement {
  const t = useTexts();
  const navigate = useNavigate();
  const { id: rate_deck_id, name, currency } = deck;
  const list = useList(listRates, {
    basePath: ratePaths.deck(rate_deck_id),
    searchLabel: t('deck.search'),
    quickFilters: [],
    defaultSort: 'prefix',
    fields: [],
    params: { rate_deck_id },
  });
  const [dialog, setDialog] = useState<'rename' | 'import'>();
  const close = (): void => setDialog(undefined);
  const deletion = useAction(deleteRateDeck);
  const remove = async (): Promise<void> => {
    const confirmation = {
      title: t('deck.deleteTitle', { name }),
      text: t('deck.deleteText'),
      confirmLabel: t('deck.delete'),
      danger: true,
    };
    if (await deletion.run({ rate_deck_id }, { confirmation })) await navigate(ratePaths.decks);
  };
  return (
    <ListPage
      title={name}
      list={list}
      stats={deck.rates > 0 && <QuoteCard deck={deck} />}
      columns={[
        {
          header: t('field.prefix'),
          sort: 'prefix',
          cell: ({ prefix, status }) => (
            <>
              +{prefix} {status !== 'current' && <Badge tone="neutral">{t(`status.${status}`)}</Badge>}
            </>
          ),
        },
        {
          header: t('field.destination'),
          cell: (rate) => <Span whiteSpace="normal">{rate.description}</Span>,
        },
        { header: t('field.rate'), align: 'end', cell: ({ rate }) => formatPrice(rate, currency) },
        {
          header: t('field.increments'),
          align: 'end',
          hideBelow: 'md',
          cell: (rate) => `${rate.first_increment}/${rate.next_increment}`,
        },
        {
          header: t('field.fee'),
          align: 'end',
          hideBelow: 'md',
          cell: (rate) => formatPrice(rate.connect_fee, currency),
        },
        {
          header: t('field.effective'),
          sort: 'effective_from',
          muted: true,
          hideBelow: 'md',
          cell: (rate) => formatDateTime(rate.effective_from),
        },
      ]}
      actions={
        <>
          <Button writes busy={deletion.busy} onClick={() => void remove()}>
            {t('deck.delete')}
          </Button>
          <Button writes onClick={() => setDialog('rename')}>
            {t('deck.rename')}
          </Button>
          <Button writes variant="primary" icon={Upload} onClick={() => setDialog('import')}>
            {t('deck.import')}
          </Button>
        </>
      }
      empty={<EmptyState icon={Coins} title={t('deck.empty')} description={t('deck.emptyHint')} />}
    >
      {dialog === 'rename' && <DeckDialog deck={deck} onClose={close} />}
      {dialog === 'import' && (
        <Dialog title={t('deck.import')} description={name} size="lg" onClose={close}>
          <Slot name="rates.import/v1" props={{ rateDeckId: rate_deck_id, onImported: close }} required />
        </Dialog>
      )}
    </ListPage>
  );
}
