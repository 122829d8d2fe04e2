import { useSession } from '@patchbay/shared-platform';
import { EmptyState } from '@patchbay/shared-ui/core';
import { Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function NoLines(): ReactElement {
  const t = useTexts();
  const provider = useSession().user.wlname;
  return (
    <EmptyState icon={Phone} title={t('lines.empty')} description={t('lines.emptyHint', { provider })} />
  );
}
