import { createWebhook, updateWebhook, type Webhook } from '@patchbay/shared-api';
import { eventTypes, webhookLimits, type EventType } from '@patchbay/shared-api/rules';
import { Checkbox, Grid } from '@patchbay/shared-ui/core';
import { CheckboxField, FieldGroup, RecordDialog, TextField, useFormField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { array, object, string } from 'yup';
import { useTexts } from '../texts';

interface WebhookDialogProps {
  /** Without one, it adds a webhook. */
  webhook?: Webhook;
  onCreated: (secret: string) => void;
  onClose: () => void;
}

export function WebhookDialog({ webhook, onCreated, onClose }: WebhookDialogProps): ReactElement {
  const t = useTexts();
  const creation = useMutation({ ...createWebhook, gcTime: 0 });
  const update = useMutation(updateWebhook);
  return (
    <RecordDialog
      title={t(webhook ? 'webhooks.edit' : 'webhooks.add')}
      record={webhook}
      valuesOf={(stored) => ({
        url: stored?.url ?? '',
        description: stored?.description ?? '',
        events: stored?.events ?? [],
        enabled: stored?.enabled ?? true,
      })}
      bodyOf={(values) => ({
        ...values,
        url: values.url.trim(),
        description: values.description.trim() || null,
      })}
      schema={object({
        url: string()
          .matches(/^\s*https?:\/\/\S/i, t('webhooks.urlRequired'))
          .required(t('webhooks.urlRequired')),
        events: array().min(1, t('webhooks.eventsRequired')),
      })}
      onUpdate={(body, { id }) => update.mutateAsync({ webhook_id: id, body })}
      onCreate={async (body) => onCreated((await creation.mutateAsync({ body })).secret)}
      success={t('webhooks.saved')}
      onClose={onClose}
    >
      <TextField name="url" type="url" label={t('webhooks.url')} maxLength={webhookLimits.url} />
      <TextField
        name="description"
        optional
        label={t('webhooks.description')}
        maxLength={webhookLimits.description}
      />
      <EventsField />
      {webhook && <CheckboxField name="enabled" label={t('webhooks.enabled')} />}
    </RecordDialog>
  );
}

/** Each goes by the name that the receiver's code sees. */
function EventsField(): ReactElement {
  const label = useTexts()('webhooks.events');
  const {
    value: chosen,
    error,
    setValue,
  } = useFormField<EventType[]>('events', { label, show: (types) => types.join(', ') });
  const toggle = (toggled: EventType): void =>
    setValue(eventTypes.filter((type) => chosen.includes(type) !== (type === toggled)));
  return (
    <FieldGroup label={label} error={error}>
      <Grid templateColumns="repeat(auto-fill, minmax(10rem, 1fr))">
        {eventTypes.map((type) => (
          <Checkbox key={type} label={type} checked={chosen.includes(type)} onChange={() => toggle(type)} />
        ))}
      </Grid>
    </FieldGroup>
  );
}
