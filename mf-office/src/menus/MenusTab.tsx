import { deleteMenu, everyRow, getMenuDeletionImpact, listMenus, type Menu } from '@patchbay/shared-api';
import { menuKeys } from '@patchbay/shared-api/rules';
import { Badge, Button, EmptyState, formatDateTime, impactOf, useAction } from '@patchbay/shared-ui/core';
import { TableCard } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { ListTree, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { RowActions } from '../flows/RowActions';
import { useTexts } from '../texts';
import { MenuDialog } from './MenuDialog';

export function MenusTab({ customerId: customer_id }: { customerId: string }): ReactElement {
  const t = useTexts();
  const [dialog, setDialog] = useState<{ id?: string }>();
  const query = useQuery(everyRow(listMenus, { customer_id }));
  const deletion = useAction(deleteMenu);
  const remove = ({ id, name }: Menu): Promise<boolean> =>
    deletion.run(
      { customer_id, menu_id: id },
      {
        confirmation: {
          title: t('flows.deleteTitle', { name }),
          text: t('menus.deleteText'),
          impact: impactOf(getMenuDeletionImpact({ ids: [id] }), (kind, count) =>
            t(`impact.extension.${kind}`, { count }),
          ),
          confirmLabel: t('extensions.delete'),
          danger: true,
        },
        success: t('menus.deleted'),
      },
    );
  return (
    <>
      <TableCard
        title={t('menus.title')}
        query={query}
        actions={
          <Button writes icon={Plus} onClick={() => setDialog({})}>
            {t('menus.add')}
          </Button>
        }
        columns={[
          { header: t('extensions.name'), cell: ({ name }) => name },
          {
            header: t('menus.keys'),
            hideBelow: 'md',
            cell: ({ keys }) => menuKeys.filter((key) => keys[key]).join(' '),
          },
          {
            header: t('menus.prompt'),
            cell: ({ prompt_changed_at: changed }) =>
              changed ? formatDateTime(changed) : <Badge tone="warning">{t('menus.noPrompt')}</Badge>,
          },
          {
            header: t('actions'),
            align: 'end',
            cell: (row) => (
              <RowActions name={row.name} onEdit={() => setDialog(row)} onDelete={() => remove(row)} />
            ),
          },
        ]}
        empty={<EmptyState icon={ListTree} title={t('menus.empty')} description={t('menus.emptyHint')} />}
      />
      {dialog && (
        <MenuDialog
          customerId={customer_id}
          menu={query.data?.data.find(({ id }) => id === dialog.id)}
          onClose={() => setDialog(undefined)}
        />
      )}
    </>
  );
}
