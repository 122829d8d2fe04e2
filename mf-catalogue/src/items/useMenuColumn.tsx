import type { getPlanArchivalImpact, Plan } from '@patchbay/shared-api';
import { IconButton, impactOf, Menu, MenuItem, useAction, useReadOnly } from '@patchbay/shared-ui/core';
import type { Column } from '@patchbay/shared-ui/data';
import { Archive, ArchiveRestore, Ellipsis, Eye, Pencil } from 'lucide-react';
import { useTexts } from '../texts';

type Item = Pick<Plan, 'id' | 'name' | 'status'>;

/** The column from which a plan, add-on or coupon is edited, archived and restored. */
export function useMenuColumn<Row extends Item, Variables>(
  update: Parameters<typeof useAction<Variables>>[0],
  variables: (id: string, body: Pick<Item, 'status'>) => NoInfer<Variables>,
  archivalImpact: typeof getPlanArchivalImpact,
  onEdit: (row: Row) => void,
): Column<Row> {
  const t = useTexts();
  const isReadOnly = useReadOnly();
  const { run } = useAction(update);
  const restore = ({ id, name }: Item): void =>
    void run(variables(id, { status: 'active' }), { success: t('item.restored', { name }) });
  const archive = ({ id, name }: Item): void =>
    void run(variables(id, { status: 'archived' }), {
      confirmation: {
        title: t('item.archiveTitle', { name }),
        text: t('item.archiveText'),
        impact: impactOf(archivalImpact({ ids: [id] }), (kind, count) => t(`impact.${kind}`, { count })),
        confirmLabel: t('item.archive'),
      },
      success: t('item.archived', { name }),
    });

  return {
    header: t('item.actions'),
    align: 'end',
    cell: (row) => (
      <Menu trigger={<IconButton icon={Ellipsis} my="-2" label={t('item.menu', { name: row.name })} />}>
        <MenuItem icon={isReadOnly ? Eye : Pencil} onSelect={() => onEdit(row)}>
          {isReadOnly ? t('item.view') : t('item.edit')}
        </MenuItem>
        {row.status === 'active' ? (
          <MenuItem writes icon={Archive} onSelect={() => archive(row)}>
            {t('item.archive')}
          </MenuItem>
        ) : (
          <MenuItem writes icon={ArchiveRestore} onSelect={() => restore(row)}>
            {t('item.restore')}
          </MenuItem>
        )}
      </Menu>
    ),
  };
}
