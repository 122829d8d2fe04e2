import { getCustomer, getTrialCall, type InputOf, type PhoneNumber } from '@patchbay/shared-api';
import { lineLimits } from '@patchbay/shared-api/rules';
import { Card, QueryView, Stack } from '@patchbay/shared-ui/core';
import { FieldRow, Form, SubmitButton, TextField } from '@patchbay/shared-ui/forms';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, type ReactElement } from 'react';
import { object, string } from 'yup';
import type { Way } from '../destinations/exits';
import type { Office } from '../destinations/officeQuery';
import { useTexts } from '../texts';
import { describeTrial, pathOf } from './describeTrial';
import { instantIn, shownIn } from './zonedTime';

interface TrialCallProps {
  customerId: string;
  number: PhoneNumber;
  office: Office;
  onPath: (path: Way[]) => void;
}

/** Once a call has been tried, its path follows each change to the office. */
export function TrialCall({
  customerId,
  number: { id: number_id },
  office,
  onPath,
}: TrialCallProps): ReactElement {
  const t = useTexts();
  const client = useQueryClient();
  const [now] = useState(Date.now);
  const [asked, setAsked] = useState<InputOf<typeof getTrialCall>>();
  const trial = useQuery({ ...getTrialCall(asked ?? { number_id }), enabled: asked !== undefined }).data;
  useEffect(() => onPath(trial ? pathOf(trial) : []), [onPath, trial]);

  const ask = async (
    zone: string,
    { at, from, keys }: Record<'at' | 'from' | 'keys', string>,
  ): Promise<void> => {
    const call = {
      number_id,
      at: instantIn(zone, at),
      from: from.trim() || undefined,
      keys: keys.trim().replace(/\s*,\s*|\s+/g, ','),
    };
    await client.fetchQuery({ ...getTrialCall(call), staleTime: 0 });
    setAsked(call);
  };

  return (
    <Card title={t('trial.title')}>
      <QueryView query={useQuery(getCustomer({ customer_id: customerId }))}>
        {({ timezone }) => (
          <Form
            allowReadOnly
            initialValues={{ at: shownIn(timezone, now), from: '', keys: '' }}
            schema={object({
              at: string().required(t('trial.timeRequired')),
              keys: string().matches(/^[\d*#,\s]*$/, t('trial.keysWrong')),
            })}
            onSubmit={(values) => ask(timezone, values)}
          >
            <FieldRow widths={[1, 1, 1]}>
              <TextField
                name="at"
                type="datetime-local"
                max="9999-12-31T00:00"
                label={t('trial.time')}
                hint={timezone.replaceAll('_', ' ')}
              />
              <TextField
                name="from"
                type="tel"
                label={t('routing.from')}
                hint={t('routing.fromHint')}
                maxLength={lineLimits.destination}
              />
              <TextField name="keys" label={t('trial.keys')} hint={t('trial.keysHint')} maxLength={100} />
            </FieldRow>
            <div>
              <SubmitButton>{t('trial.submit')}</SubmitButton>
            </div>
          </Form>
        )}
      </QueryView>
      <div aria-live="polite">
        {trial && (
          <Stack
            as="ol"
            aria-label={t('trial.path')}
            gap="1"
            mt="4"
            pt="4"
            ps="5"
            borderTopWidth="1px"
            listStyleType="decimal"
          >
            {describeTrial(t, office, trial).map((sentence, index) => (
              <li key={index}>{sentence}</li>
            ))}
          </Stack>
        )}
      </div>
    </Card>
  );
}
