import {
  everyRow,
  getLineDisablingImpact,
  listTrunks,
  updateLine,
  type SipTrunk,
} from '@patchbay/shared-api';
import { showNumber } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import {
  EmptyState,
  formatNumber,
  impactOf,
  Switch,
  useAction,
  type Confirmation,
} from '@patchbay/shared-ui/core';
import { TableCard } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { Cable } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function TrunkTable({ customerId: customer_id }: { customerId: string }): ReactElement {
  const t = useTexts();
  const { run } = useAction(updateLine);
  const nameOf = ({ name, number }: SipTrunk): string =>
    name ?? (number ? showNumber(`+${number}`) : t('outboundOnly'));
  const disabling = (id: string): Confirmation => ({
    title: t('info.disableTitle'),
    text: t('info.disableText'),
    impact: impactOf(getLineDisablingImpact({ ids: [id] }), (kind, count) =>
      t(`impact.line.${kind}`, { count }),
    ),
    confirmLabel: t('info.disable'),
    danger: true,
  });
  const setEnabled = (line_id: string, isOn: boolean): void =>
    void run(
      { customer_id, line_id, body: { status: isOn ? 'enabled' : 'disabled' } },
      { confirmation: isOn ? undefined : disabling(line_id), success: t('trunks.saved') },
    );
  return (
    <TableCard
      title={t('trunks.all')}
      query={useQuery(everyRow(listTrunks, { customer_id }))}
      columns={[
        { header: t('trunks.name'), cell: nameOf },
        {
          header: t('trunks.type'),
          hideBelow: 'md',
          cell: ({ number }) => t(number ? 'trunks.twoWay' : 'outboundOnly'),
        },
        { header: t('field.callPaths'), hideBelow: 'md', cell: ({ call_paths }) => call_paths },
        {
          header: t('trunks.authentication'),
          hideBelow: 'md',
          cell: ({ authentication }) => t(`trunks.by.${authentication}`),
        },
        {
          header: t('trunks.usage'),
          cell: ({ minutes_24h }) => t('trunks.minutes', { minutes: formatNumber(minutes_24h) }),
        },
        {
          header: t('status.enabled'),
          cell: (trunk) => (
            <Switch
              hideLabel
              label={t('extensions.enabledOf', { name: nameOf(trunk) })}
              checked={trunk.status === 'enabled'}
              onChange={(isOn) => setEnabled(trunk.id, isOn)}
            />
          ),
        },
      ]}
      rowLink={({ id }) => paths.line(id)}
      empty={<EmptyState icon={Cable} title={t('trunks.empty')} description={t('trunks.emptyHint')} />}
    />
  );
}
