import { getLine } from '@patchbay/shared-api';
import { paths, Slot } from '@patchbay/shared-platform';
import { Page, QueryView } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { useTexts } from '../texts';
import { LineState, stateRefreshMs } from './LineState';

export function MyLinePage(): ReactElement {
  const t = useTexts();
  const { id = '' } = useParams();
  const found = useQuery({ ...getLine({ line_id: id }), refetchInterval: stateRefreshMs });
  return (
    <QueryView query={found} page>
      {(line) => (
        <Page
          title={line.label ?? t('lines.noNumber')}
          description={[line.extension && line.number_display, t(`lines.mode.${line.mode}`)]
            .filter(Boolean)
            .join(' · ')}
          badge={<LineState line={line} />}
          back={{ to: paths.ownLines(), label: t('lines.title') }}
        >
          <Slot required name="line.settings/v1" props={{ lineId: line.id }} />
          <Slot name="line.section/v1" props={{ lineId: line.id }} placeholder={null} />
        </Page>
      )}
    </QueryView>
  );
}
