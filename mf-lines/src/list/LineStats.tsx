import { getLineStats } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { Stats } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { polling } from '../line/polling';
import { useTexts } from '../texts';

export function LineStats({ customerId }: { customerId?: string }): ReactElement {
  const t = useTexts();
  const within = customerId ? { customer_id: customerId } : undefined;
  const stats = useQuery({ ...getLineStats(within ?? {}), ...polling });
  const listOf = (filter: string): string => paths.lines(filter, within);
  return (
    <Stats
      query={stats}
      items={[
        { name: 'total_lines', label: t('list.all'), to: listOf('all') },
        { name: 'total_registered', label: t('state.registered'), to: listOf('registered') },
        { name: 'total_live_call', label: t('list.inLiveCall'), to: listOf('live_call') },
        { name: 'total_voice_fax_lines', label: t('mode.voice_fax'), to: listOf('voice_fax') },
        { name: 'total_voice_only_lines', label: t('mode.voice'), to: listOf('voice') },
        { name: 'total_fax_only_lines', label: t('mode.fax'), to: listOf('fax') },
        { name: 'total_sip_trunk_lines', label: t('mode.sip_trunk'), to: listOf('sip_trunk') },
        { name: 'total_lacking_e911', label: t('list.noE911'), to: listOf('no_e911'), warns: true },
      ]}
    />
  );
}
