import { getRatingSettings, listRateDecks } from '@patchbay/shared-api';
import {
  Badge,
  Button,
  EmptyState,
  Flex,
  formatDateTime,
  formatNumber,
  Span,
} from '@patchbay/shared-ui/core';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { Coins, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { BillingSections } from '../invoices/BillingSections';
import { DeckDialog, DefaultsDialog } from './dialogs';
import { ratePaths } from './ratePaths';
import { useTexts } from './texts';

export function DecksPage(): ReactElement {
  const t = useTexts();
  const list = useList(listRateDecks, {
    basePath: ratePaths.decks,
    searchLabel: t('field.name'),
    quickFilters: [],
    defaultSort: 'name',
    fields: [],
  });
  const { data: settings } = useQuery(getRatingSettings());
  const [dialog, setDialog] = useState<'deck' | 'defaults'>();
  const close = (): void => setDialog(undefined);
  return (
    <>
      <BillingSections current="rates" />
      <ListPage
        title={t('decks.title')}
        list={list}
        rowLink={({ id }) => ratePaths.deck(id)}
        columns={[
          {
            header: t('field.name'),
            sort: 'name',
            cell: ({ id, name }) => (
              <Flex as="span" gap="2" wrap="wrap" align="center">
                <Span whiteSpace="normal">{name}</Span>
                {id === settings?.default_deck_id && <Badge tone="success">{t('defaults.default')}</Badge>}
                {id === settings?.cost_deck_id && <Badge tone="neutral">{t('defaults.cost')}</Badge>}
              </Flex>
            ),
          },
          { header: t('field.currency'), sort: 'currency', hideBelow: 'md', cell: (deck) => deck.currency },
          { header: t('field.rates'), sort: 'rates', align: 'end', cell: (deck) => formatNumber(deck.rates) },
          {
            header: t('field.plans'),
            sort: 'plans',
            align: 'end',
            hideBelow: 'md',
            cell: (deck) => formatNumber(deck.plans),
          },
          {
            header: t('field.imported'),
            sort: 'imported_at',
            muted: true,
            hideBelow: 'md',
            cell: ({ imported_at }) => imported_at && formatDateTime(imported_at),
          },
        ]}
        actions={
          <>
            <Button to={ratePaths.unrated}>{t('unrated.title')}</Button>
            <Button to={ratePaths.margins}>{t('margins.title')}</Button>
            <Button writes disabled={!settings} onClick={() => setDialog('defaults')}>
              {t('defaults.title')}
            </Button>
            <Button writes variant="primary" icon={Plus} onClick={() => setDialog('deck')}>
              {t('decks.add')}
            </Button>
          </>
        }
        empty={<EmptyState icon={Coins} title={t('decks.empty')} description={t('decks.emptyHint')} />}
      >
        {dialog === 'deck' && <DeckDialog onClose={close} />}
        {dialog === 'defaults' && settings && <DefaultsDialog settings={settings} onClose={close} />}
      </ListPage>
    </>
  );
}
