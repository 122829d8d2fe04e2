import { getLineStats } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { Stats } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { polling } from '../line/polling';
import { useTexts } from '../texts';

export function LineStats(): ReactElement {
  const t = useTexts();
  const stats = useQuery({ ...getLineStats(), ...polling });
  return (
    <Stats
      query={stats}
      items={[
        { name: 'total_lines', label: t('list.all'), to: paths.lines('all') },
        { name: 'total_registered', label: t('state.registered'), to: paths.lines('registered') },
        { name: 'total_live_call', label: t('list.inLiveCall'), to: paths.lines('live_call') },
        { name: 'total_voice_fax_lines', label: t('mode.voice_fax'), to: paths.lines('voice_fax') },
        { name: 'total_voice_only_lines', label: t('mode.voice'), to: paths.lines('voice') },
        { name: 'total_fax_only_lines', label: t('mode.fax'), to: paths.lines('fax') },
        { name: 'total_sip_trunk_lines', label: t('mode.sip_trunk'), to: paths.lines('sip_trunk') },
        { name: 'total_lacking_e911', label: t('list.noE911'), to: paths.lines('no_e911'), warns: true },
      ]}
    />
  );
}
