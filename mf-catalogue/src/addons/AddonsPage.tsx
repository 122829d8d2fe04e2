import { getAddonArchivalImpact, listAddons, updateAddon, type Addon } from '@patchbay/shared-api';
import { addonTypes } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import { Button, EmptyState } from '@patchbay/shared-ui/core';
import { ListPage, useList, type Column } from '@patchbay/shared-ui/data';
import { PackagePlus, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { AddonDialog } from '../dialogs';
import { nameColumn, statusColumn, statusFilters } from '../items/itemList';
import { useMenuColumn } from '../items/useMenuColumn';
import { addonPrice, intervalOf } from '../items/wording';
import { useTexts, type Texts } from '../texts';

export function AddonsPage(): ReactElement {
  const t = useTexts();
  const types = addonTypes.map((value) => ({ value, label: t(`addonType.${value}`) }));
  const list = useList(listAddons, {
    basePath: paths.addons(),
    searchLabel: t('item.search'),
    quickFilters: statusFilters(t),
    fields: [
      { name: 'name', label: t('field.name'), type: 'text' },
      { name: 'type', label: t('field.type'), type: 'multi', options: types, inSearch: true },
      { name: 'created_at', label: t('field.created'), type: 'date', inSearch: true },
    ],
  });
  const [dialog, setDialog] = useState<{ addon?: Addon }>();
  const menu = useMenuColumn(
    updateAddon,
    (addon_id, body) => ({ addon_id, body }),
    getAddonArchivalImpact,
    (addon: Addon) => setDialog({ addon }),
  );
  return (
    <ListPage
      title={t('addons.title')}
      list={list}
      columns={[...addonColumns(t), menu]}
      actions={
        <Button writes variant="primary" icon={Plus} onClick={() => setDialog({})}>
          {t('addons.add')}
        </Button>
      }
      empty={<EmptyState icon={PackagePlus} title={t('addons.empty')} description={t('addons.emptyHint')} />}
    >
      {dialog && <AddonDialog {...dialog} onClose={() => setDialog(undefined)} />}
    </ListPage>
  );
}

function addonColumns(t: Texts): Column<Addon>[] {
  return [
    nameColumn(t),
    {
      header: t('field.type'),
      sort: 'type',
      muted: true,
      hideBelow: 'md',
      cell: ({ type }) => t(`addonType.${type ?? 'other'}`),
    },
    {
      header: t('field.price'),
      sort: 'price',
      align: 'end',
      cell: (addon) => addonPrice(t, addon, addon.currency),
    },
    { header: t('field.interval'), muted: true, hideBelow: 'md', cell: (addon) => intervalOf(t, addon) },
    statusColumn(t, ({ status }: Addon) => status),
  ];
}
