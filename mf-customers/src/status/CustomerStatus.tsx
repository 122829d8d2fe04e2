import type { Customer } from '@patchbay/shared-api';
import { Badge, Span, type Option, type Tone } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts, type Texts } from '../texts';

type Status = Customer['status'];

const statuses: Status[] = ['enabled', 'disabled', 'suspended', 'pending'];
const tones: Record<Exclude<Status, 'enabled'>, Tone> = {
  disabled: 'neutral',
  suspended: 'danger',
  pending: 'warning',
};

export function statusOptions(t: Texts): Option<Status>[] {
  return statuses.map((status) => ({ value: status, label: t(`status.${status}`) }));
}

export function CustomerStatus({ status }: { status: Status }): ReactElement {
  const t = useTexts();
  if (status === 'enabled') return <Span color="fg.muted">{t('status.enabled')}</Span>;
  return (
    <Badge dot tone={tones[status]}>
      {t(`status.${status}`)}
    </Badge>
  );
}
