import type { Call } from '@patchbay/shared-api';
import { paths, useSession } from '@patchbay/shared-platform';
import { Card, Facts, formatDateTime, TextLink } from '@patchbay/shared-ui/core';
import type { ReactElement, ReactNode } from 'react';
import { useTexts } from '../texts';
import { durationOf, fromOf, showCaller, showCallNumber, showDestination, toOf } from './callWords';

/** The whole record. What does not apply to this call is left out. */
export function CallFacts({ call }: { call: Call }): ReactElement {
  const t = useTexts();
  const isStaff = useSession().role === 'staff';
  const { customer_id, phone_line, number, answered_at, ended_at } = call;

  const line = (): ReactNode => {
    const name = number ? showCallNumber(number) : t('outboundOnly');
    if (phone_line)
      return (
        <TextLink to={(isStaff ? paths.line : paths.ownLine)(phone_line.id)}>
          {phone_line.label ?? name}
        </TextLink>
      );
    return t(call.phone_line_id ? 'calls.lineDeleted' : 'calls.noLine', { number: name });
  };
  const facts = [
    { label: t('calls.field.from'), value: [fromOf(t, call), call.from_name].filter(Boolean).join(' · ') },
    { label: t('calls.field.to'), value: toOf(t, call) },
    {
      label: t('calls.field.forwardedTo'),
      value: call.action === 'forwarded' && showDestination(t, call.destination_number),
    },
    { label: t('calls.field.contact'), value: call.contact_name },
    { label: t('calls.field.dialed'), value: call.action === 'placed' && call.sip_to_user },
    { label: t('calls.field.callerId'), value: showCaller(t, call.caller_id_number) },
    {
      label: t('field.customer'),
      value: isStaff && customer_id && (
        <TextLink to={paths.customer(customer_id)}>{call.customer_name}</TextLink>
      ),
    },
    { label: t('calls.field.line'), value: line() },
    { label: t('calls.field.direction'), value: t(`calls.direction.${call.direction}`) },
    { label: t('calls.field.action'), value: t(`calls.action.${call.action}`) },
    { label: t('calls.field.type'), value: t(`calls.type.${call.type}`) },
    { label: t('calls.field.cost'), value: t(`calls.cost.${call.cost_type}`) },
    { label: t('calls.field.start'), value: formatDateTime(call.start_time) },
    { label: t('calls.field.answered'), value: answered_at && formatDateTime(answered_at) },
    { label: t('calls.field.ended'), value: ended_at && formatDateTime(ended_at) },
    { label: t('calls.field.duration'), value: durationOf(call) },
    { label: t('calls.field.codec'), value: call.codec },
    { label: t('calls.field.id'), value: call.switch_call_id },
  ];
  return (
    <Card title={t('calls.record')}>
      <Facts items={facts.filter(({ value }) => value)} />
    </Card>
  );
}
