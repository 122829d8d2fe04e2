import { getCall, type Call } from '@patchbay/shared-api';
import { Slot } from '@patchbay/shared-platform';
import { Card, formatDateTime, Notice, QueryView, SidePanel, Stack, Text } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { polling } from '../line/polling';
import { useTexts } from '../texts';
import { CallFacts } from './CallFacts';
import { CallLegs } from './CallLegs';
import { ChangesBefore } from './ChangesBefore';
import { outcomeOf } from './outcome';
import { Recording } from './Recording';

export function CallPanel({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  const t = useTexts();
  const query = useQuery({
    ...getCall({ call_id: id, embed: ['phone_line'] }),
    refetchInterval: ({ state }) => state.data?.ended_at === null && polling.refetchInterval,
  });
  return (
    <SidePanel
      title={t('calls.details')}
      description={query.data && formatDateTime(query.data.start_time)}
      onClose={onClose}
    >
      <QueryView query={query}>
        {(call) => (
          <Stack gap="4">
            <Why call={call} />
            <CallLegs call={call} />
            {call.ended_at && <Slot name="call.section/v1" props={{ callId: call.id }} />}
            {call.recording_id && (
              <Card title={t('calls.recording')}>
                <Recording call={call} />
              </Card>
            )}
            {call.phone_line_id && <ChangesBefore callId={call.id} />}
            <CallFacts call={call} />
          </Stack>
        )}
      </QueryView>
    </SidePanel>
  );
}

function Why({ call }: { call: Call }): ReactElement {
  const t = useTexts();
  const { label, tone, explanation } = outcomeOf(t, call);
  const cause = [call.cause, call.sip_code && `SIP ${call.sip_code}`].filter(Boolean).join(', ');
  return (
    <Notice tone={tone}>
      <Text fontWeight="semibold">{label}</Text>
      <Text>{explanation}</Text>
      {cause && (
        <Text mt="2" fontSize="xs">
          {t('calls.cause', { cause })}
        </Text>
      )}
    </Notice>
  );
}
