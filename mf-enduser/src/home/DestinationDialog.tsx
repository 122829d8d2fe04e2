import { updateFollowMe, updateForwarding, type FollowMe, type InputOf } from '@patchbay/shared-api';
import { showNumber } from '@patchbay/shared-api/rules';
import { ApiError } from '@patchbay/shared-api/transport';
import { reapplying, toast, useEditInPlace } from '@patchbay/shared-ui/core';
import { FormDialog, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { object, string } from 'yup';
import { useTexts } from '../texts';
import type { HomeLine } from './homeLines';

interface DestinationDialogProps {
  line: HomeLine;
  feature: 'forwarding' | 'followMe';
  onClose: () => void;
}

/** Switches a feature on together with its first number, because with none it would drop calls. */
export function DestinationDialog({ line, feature, onClose }: DestinationDialogProps): ReactElement {
  const t = useTexts();
  const forward = useMutation(updateForwarding);
  const follow = useMutation(updateFollowMe);
  const editInPlace = useEditInPlace();
  // As they were when this opened, since it hides what is stored later.
  const [rules] = useState(line.call_forwarding ?? {});
  const ids = { customer_id: line.customer_id, line_id: line.id };
  const label = t(`home.${feature}.label`);

  const switchOn = async (number: string): Promise<unknown> => {
    if (feature === 'forwarding') {
      const send = (body: InputOf<typeof updateForwarding>['body']): Promise<unknown> =>
        forward.mutateAsync({ ...ids, body });
      const field = { label, show: (value: unknown) => showNumber(typeof value === 'string' ? value : null) };
      return editInPlace({ record: rules, changes: { always: number, always_enabled: true }, field, send });
    }
    const withNumber = ({ destinations }: FollowMe): InputOf<typeof updateFollowMe>['body'] => ({
      enabled: true,
      destinations: [
        { phone_number: number, enabled: true, order: 1 },
        ...destinations.filter(({ phone_number }) => lastDigits(phone_number) !== lastDigits(number)),
      ],
    });
    return (
      line.follow_me && reapplying(line.follow_me, withNumber, (body) => follow.mutateAsync({ ...ids, body }))
    );
  };

  return (
    <FormDialog
      title={label}
      description={t(`home.${feature}.ask`)}
      submitLabel={t('home.switchOn')}
      initialValues={{
        number:
          feature === 'followMe' ? showNumber(line.follow_me?.destinations[0]?.phone_number ?? null) : '',
      }}
      schema={object({ number: string().trim().required(t('numberRequired')) })}
      onSubmit={async ({ number }) => {
        if (await switchOn(number).catch(blameNumber)) toast.success(t('home.switchedOn', { label }));
      }}
      onClose={onClose}
    >
      <TextField
        name="number"
        type="tel"
        label={t('phoneNumber')}
        maxLength={40}
        autoComplete="tel"
        autoFocus
      />
    </FormDialog>
  );
}

function lastDigits(number: string): string {
  return number.replace(/\D/g, '').slice(-10);
}

/** The form has one field, whatever the API calls it. */
function blameNumber(error: unknown): never {
  const [message] = error instanceof ApiError ? Object.values(error.fields) : [];
  throw error instanceof ApiError && message
    ? new ApiError(error.status, message, { number: message })
    : error;
}
