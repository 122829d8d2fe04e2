import { everyRow, listNumbers } from '@patchbay/shared-api';
import { showNumber } from '@patchbay/shared-api/rules';
import { Card, Notice, QueryView, Stack, type InPlaceField } from '@patchbay/shared-ui/core';
import { FieldRow, TextField } from '@patchbay/shared-ui/forms';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { Choice } from '../controls/Choice';
import { useHalfChoice } from '../controls/useHalfChoice';
import type { EditorProps } from '../page/LineEditor';
import { SettingsForm } from '../saving/SettingsForm';
import { useTexts } from '../texts';

const modes = ['primary_number', 'assigned_number', 'custom_number', 'blocked_number'] as const;

const withPlus = (digits: unknown): string => (typeof digits === 'string' ? digits.replace(/^\+?/, '+') : '');
const showCallerId = (digits: unknown): string => showNumber(withPlus(digits));

export function CallerIdCard({ editor }: EditorProps): ReactElement {
  const t = useTexts();
  const { line, autoSaveLine, saveLine } = editor;
  const [mode, hold] = useHalfChoice(line.outbound_caller_id_mode);
  const number = mode === line.outbound_caller_id_mode ? line.outbound_caller_id : null;
  const allowsAny = line.features.any_outbound_caller_id;

  const choose = (next: typeof mode, field: InPlaceField): void => {
    const needsNumber = next === 'assigned_number' || next === 'custom_number';
    hold(needsNumber ? next : undefined);
    if (!needsNumber) autoSaveLine({ outbound_caller_id_mode: next }, field);
  };

  return (
    <Card title={t('callerId.title')}>
      <Stack gap="4">
        <FieldRow>
          <Choice
            label={t('callerId.show')}
            hint={allowsAny ? undefined : t('callerId.customNeedsFeature')}
            options={modes.map((value) => ({
              value,
              label: t(`callerId.mode.${value}`),
              disabled: value === 'custom_number' && !allowsAny,
            }))}
            value={mode}
            onChange={choose}
          />
          {mode === 'assigned_number' && <AssignedNumber editor={editor} number={number} />}
        </FieldRow>
        {mode === 'custom_number' && (
          <SettingsForm
            record={line}
            valuesOf={({ outbound_caller_id_mode: stored, outbound_caller_id: shown }) => ({
              outbound_caller_id: stored === mode && shown ? showNumber(`+${shown}`) : '',
            })}
            bodyOf={(values) => values}
            schema={object({ outbound_caller_id: string().trim().required(t('numberRequired')) })}
            submitLabel={t('callerId.save')}
            onUpdate={(body) => saveLine({ ...body, outbound_caller_id_mode: mode })}
          >
            <FieldRow>
              <TextField name="outbound_caller_id" type="tel" label={t('callerId.mode.custom_number')} />
            </FieldRow>
          </SettingsForm>
        )}
        {number && !line.may_present_caller_id && (
          <Notice tone="warning">
            {t(mode === 'custom_number' ? 'callerId.unproven' : 'callerId.unprovenChoice', {
              number: showNumber(`+${number}`),
            })}
          </Notice>
        )}
      </Stack>
    </Card>
  );
}

function AssignedNumber({
  editor: { line, autoSaveLine },
  number,
}: EditorProps & { number: string | null }): ReactElement {
  const t = useTexts();
  const numbers = useQuery(
    everyRow(listNumbers, { customer_id: [line.customer_id], status: ['enabled'], sort: 'number' }),
  );
  // The plus is sent, or a short foreign number would be read as a North American one.
  const value = withPlus(number);
  return (
    <QueryView query={numbers}>
      {({ data }) => (
        <Choice
          label={t('callerId.mode.assigned_number')}
          placeholder={value ? undefined : t('callerId.choose')}
          options={data.map((row) => ({ value: `+${row.number}`, label: row.number_display }))}
          value={value}
          onChange={(outbound_caller_id, { label }) =>
            autoSaveLine(
              { outbound_caller_id, outbound_caller_id_mode: 'assigned_number' },
              { label, show: showCallerId },
            )
          }
        />
      )}
    </QueryView>
  );
}
