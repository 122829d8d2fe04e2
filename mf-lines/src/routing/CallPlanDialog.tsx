import type { CallPlan, getCallPlan } from '@patchbay/shared-api';
import { lineLimits } from '@patchbay/shared-api/rules';
import { SidePanel, Stack, Text } from '@patchbay/shared-ui/core';
import { Form, SubmitButton, TextField } from '@patchbay/shared-ui/forms';
import { useQueryClient } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';
import { PlanSteps } from './PlanSteps';

export interface Callee {
  name: string;
  planFor: (caller: { from?: string }) => ReturnType<typeof getCallPlan>;
}

export function CallPlanDialog({ name, planFor, onClose }: Callee & { onClose: () => void }): ReactElement {
  const t = useTexts();
  const client = useQueryClient();
  const [answer, setAnswer] = useState<{ caller: string; plan: CallPlan }>();

  const ask = async ({ from }: { from: string }): Promise<void> => {
    const caller = from.trim();
    setAnswer(undefined);
    const options = planFor(caller ? { from: caller } : {});
    setAnswer({ caller, plan: await client.fetchQuery({ ...options, staleTime: 0 }) });
  };

  return (
    <SidePanel title={t('routing.title')} onClose={onClose}>
      <Form allowReadOnly initialValues={{ from: '' }} onSubmit={ask}>
        <TextField
          name="from"
          type="tel"
          label={t('routing.from')}
          hint={t('routing.fromHint')}
          maxLength={lineLimits.destination}
        />
        <div>
          <SubmitButton>{t('routing.show')}</SubmitButton>
        </div>
      </Form>
      <div aria-live="polite">
        {answer && (
          <Stack gap="3" mt="5" pt="4" borderTopWidth="1px">
            <Text color="fg.muted">
              {t(answer.caller ? 'routing.known' : 'routing.hidden', { caller: answer.caller, line: name })}
            </Text>
            <PlanSteps plan={answer.plan} />
          </Stack>
        )}
      </div>
    </SidePanel>
  );
}
