import { getCouponArchivalImpact, listCoupons, updateCoupon, type Coupon } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { Button, EmptyState, formatDateTime, formatNumber, Span } from '@patchbay/shared-ui/core';
import { ListPage, useList, type Column } from '@patchbay/shared-ui/data';
import { Plus, TicketPercent } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { CouponDialog } from '../dialogs';
import { nameColumn, statusColumn, statusFilters } from '../items/itemList';
import { useMenuColumn } from '../items/useMenuColumn';
import { discountOf, durationOf } from '../items/wording';
import { useTexts, type Texts } from '../texts';

export function CouponsPage(): ReactElement {
  const t = useTexts();
  const list = useList(listCoupons, {
    basePath: paths.coupons(),
    searchLabel: t('coupons.search'),
    quickFilters: statusFilters(t),
    fields: [
      { name: 'name', label: t('field.name'), type: 'text' },
      { name: 'code', label: t('field.code'), type: 'text' },
      { name: 'redemptions', label: t('field.redemptions'), type: 'integer' },
      { name: 'valid_till', label: t('field.validTill'), type: 'date', inSearch: true },
    ],
  });
  const [dialog, setDialog] = useState<{ coupon?: Coupon }>();
  const menu = useMenuColumn(
    updateCoupon,
    (coupon_id, body) => ({ coupon_id, body }),
    getCouponArchivalImpact,
    (coupon: Coupon) => setDialog({ coupon }),
  );
  return (
    <ListPage
      title={t('coupons.title')}
      list={list}
      columns={[...couponColumns(t), menu]}
      actions={
        <Button writes variant="primary" icon={Plus} onClick={() => setDialog({})}>
          {t('coupons.new')}
        </Button>
      }
      empty={
        <EmptyState icon={TicketPercent} title={t('coupons.empty')} description={t('coupons.emptyHint')} />
      }
    >
      {dialog && <CouponDialog {...dialog} onClose={() => setDialog(undefined)} />}
    </ListPage>
  );
}

function couponColumns(t: Texts): Column<Coupon>[] {
  return [
    nameColumn(t),
    {
      header: t('field.code'),
      sort: 'code',
      hideBelow: 'md',
      cell: ({ code }) => <Span fontFamily="mono">{code}</Span>,
    },
    { header: t('field.discount'), align: 'end', cell: (coupon) => discountOf(coupon) },
    { header: t('field.duration'), muted: true, hideBelow: 'md', cell: (coupon) => durationOf(t, coupon) },
    {
      header: t('field.redemptions'),
      sort: 'redemptions',
      align: 'end',
      hideBelow: 'md',
      cell: ({ redemptions, max_redemptions: max }) =>
        max === null
          ? formatNumber(redemptions)
          : t('coupons.redeemed', { used: formatNumber(redemptions), max: formatNumber(max) }),
    },
    {
      header: t('field.validTill'),
      sort: 'valid_till',
      muted: true,
      hideBelow: 'xl',
      cell: ({ valid_till }) => valid_till && formatDateTime(valid_till),
    },
    statusColumn(t, ({ availability }: Coupon) => (availability === 'redeemable' ? 'active' : availability)),
  ];
}
