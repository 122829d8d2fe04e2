import type { Call } from '@patchbay/shared-api';
import { formatDateTime } from '@patchbay/shared-ui/core';
import type { Column } from '@patchbay/shared-ui/data';
import type { Texts } from '../texts';
import type { CallField } from './callList';
import { CallResult } from './CallResult';
import { durationOf, fromOf, toOf } from './callWords';

type ColumnName = 'time' | 'from' | 'to' | 'duration' | 'result';

/** The columns that both logs have. */
export function callColumns(t: Texts): Record<ColumnName, Column<Call, CallField>> {
  return {
    time: {
      header: t('calls.field.time'),
      sort: 'start_time',
      cell: (call) => formatDateTime(call.start_time),
    },
    from: { header: t('calls.field.from'), sort: 'from_number', cell: (call) => fromOf(t, call) },
    to: { header: t('calls.field.to'), sort: 'to_number', cell: (call) => toOf(t, call) },
    duration: { header: t('calls.field.duration'), sort: 'duration', align: 'end', cell: durationOf },
    result: {
      header: t('calls.field.result'),
      sort: 'result',
      cell: (call) => <CallResult call={call} />,
    },
  };
}
