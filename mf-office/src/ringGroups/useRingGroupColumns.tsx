import { updateRingGroup, type RingGroup } from '@patchbay/shared-api';
import { Badge, Flex, Switch, useAction } from '@patchbay/shared-ui/core';
import type { Column } from '@patchbay/shared-ui/data';
import { useTexts } from '../texts';

export function useRingGroupColumns(): Column<RingGroup>[] {
  const t = useTexts();
  const { run } = useAction(updateRingGroup);
  return [
    { header: t('extensions.name'), sort: 'display_name', cell: ({ display_name }) => display_name },
    {
      header: t('extensions.extension'),
      sort: 'extension',
      cell: ({ extension, fallback_fault }) => (
        <Flex align="center" gap="2" wrap="wrap">
          {extension}
          {fallback_fault && <Badge tone="warning">{t('ringGroups.noFallback')}</Badge>}
        </Flex>
      ),
    },
    {
      header: t('ringGroups.strategy'),
      hideBelow: 'md',
      cell: ({ strategy }) => t(`ringGroups.strategies.${strategy}`),
    },
    { header: t('ringGroups.members'), hideBelow: 'md', cell: ({ member_names }) => member_names.length },
    {
      header: t('status.enabled'),
      cell: ({ id, customer_id, display_name: name, enabled }) => (
        <Switch
          hideLabel
          label={t('extensions.enabledOf', { name })}
          checked={enabled}
          onChange={(isOn) =>
            void run(
              { customer_id, ring_group_id: id, body: { enabled: isOn } },
              { success: t('ringGroups.saved') },
            )
          }
        />
      ),
    },
  ];
}
