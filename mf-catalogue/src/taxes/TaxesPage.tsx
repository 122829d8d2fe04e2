import { deleteTaxRate, listTaxRates, type TaxRate } from '@patchbay/shared-api';
import { countryName, statesOf } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import {
  Box,
  Button,
  EmptyState,
  Flex,
  formatDay,
  formatMoney,
  IconButton,
  Text,
  useAction,
  viewerLocale,
} from '@patchbay/shared-ui/core';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import { Landmark, Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { BillingSections } from '../invoices/BillingSections';
import { RateDialog } from './dialogs';
import { useTexts, type Texts } from './texts';

export function TaxesPage(): ReactElement {
  const t = useTexts();
  const list = useList(listTaxRates, {
    basePath: '/taxes',
    searchLabel: t('search'),
    defaultSort: 'state',
    quickFilters: [],
    fields: [
      { name: 'reportto', label: t('authority'), type: 'text' },
      { name: 'zipcode', label: t('zipcode'), type: 'text' },
    ],
  });
  const [dialog, setDialog] = useState<{ rate?: TaxRate }>();
  const removal = useAction(deleteTaxRate);
  const remove = ({ id, descript: name }: TaxRate): void => {
    const confirmation = {
      title: t('delete', { name }),
      text: t('deleteText'),
      confirmLabel: t('deleteLabel'),
      danger: true,
    };
    void removal.run({ tax_rate_id: id }, { confirmation, success: t('deleted') });
  };
  return (
    <>
      <BillingSections current="taxes" />
      <ListPage
        title={t('title')}
        list={list}
        actions={
          <>
            <Button to="/taxes/report">{t('report.title')}</Button>
            <Button writes to={paths.imports('tax_rates')}>
              {t('import')}
            </Button>
            <Button writes variant="primary" icon={Plus} onClick={() => setDialog({})}>
              {t('add')}
            </Button>
          </>
        }
        columns={[
          {
            header: t('name'),
            sort: 'descript',
            cell: (rate) => (
              <Box py="1.5" whiteSpace="normal">
                <Text fontWeight="medium">{rate.descript}</Text>
                <Text color="fg.muted" textStyle="xs">
                  {rate.reportto}
                </Text>
                <Text textStyle="xs" hideFrom="md">
                  {figuresOf(t, rate)}
                </Text>
              </Box>
            ),
          },
          { header: t('place'), sort: 'state', hideBelow: 'md', cell: placeOf },
          { header: t('rate'), hideBelow: 'md', cell: (rate) => figuresOf(t, rate) },
          {
            header: t('type'),
            muted: true,
            hideBelow: 'xl',
            cell: ({ type }) => t(`types.${type ?? 'all'}`),
          },
          {
            header: t('startsOn'),
            sort: 'starts_on',
            muted: true,
            hideBelow: 'xl',
            cell: ({ starts_on }) => starts_on && formatDay(starts_on),
          },
          {
            header: t('endsOn'),
            sort: 'ends_on',
            muted: true,
            hideBelow: 'md',
            cell: ({ ends_on }) => ends_on && formatDay(ends_on),
          },
          {
            header: t('actions'),
            align: 'end',
            cell: (rate) => (
              <Flex justify="end">
                <IconButton
                  writes
                  size="sm"
                  icon={Pencil}
                  label={t('edit', { name: rate.descript })}
                  onClick={() => setDialog({ rate })}
                />
                <IconButton
                  writes
                  size="sm"
                  icon={Trash2}
                  label={t('delete', { name: rate.descript })}
                  onClick={() => remove(rate)}
                />
              </Flex>
            ),
          },
        ]}
        empty={<EmptyState icon={Landmark} title={t('empty')} description={t('emptyHint')} />}
      >
        {dialog && <RateDialog {...dialog} onClose={() => setDialog(undefined)} />}
      </ListPage>
    </>
  );
}

function placeOf({ zipcode, state, country }: TaxRate): string {
  if (zipcode) return zipcode.length < 5 ? `${zipcode}*` : zipcode;
  return state ? (statesOf(country)?.[state] ?? state) : countryName(country, viewerLocale());
}

function figuresOf(
  t: Texts,
  { percent, taxable_percent: share, amount_per_unit, unit, country }: TaxRate,
): string {
  const fee = formatMoney(amount_per_unit, country === 'CA' ? 'CAD' : 'USD');
  const part = share === 100 ? `${percent}%` : t('ofShare', { percent, share });
  return [(percent > 0 || amount_per_unit === 0) && part, amount_per_unit > 0 && t(`per.${unit}`, { fee })]
    .filter(Boolean)
    .join(' + ');
}
