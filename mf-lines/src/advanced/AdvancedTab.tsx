import { lineLimits } from '@patchbay/shared-api/rules';
import { Card, Notice, Text } from '@patchbay/shared-ui/core';
import { CheckboxField, FieldRow, RadioField, TextField } from '@patchbay/shared-ui/forms';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { wholeNumber } from '../controls/wholeNumber';
import type { EditorProps } from '../page/LineEditor';
import { SettingsForm } from '../saving/SettingsForm';
import { useTexts } from '../texts';

const switches = ['sip_force_contact', 'sip_sticky_contact', 'sip_force_ping', 'sip_force_expires'] as const;
const handlings = ['default', 'bypass'] as const;

export function AdvancedTab({ editor: { line, saveLine } }: EditorProps): ReactElement {
  const t = useTexts();
  const seconds = wholeNumber(t, lineLimits.shortestRegistration, lineLimits.longestRegistration);
  return (
    <Card title={t('advanced.sip')}>
      <SettingsForm
        record={line}
        valuesOf={(stored) => ({
          sip_force_contact: stored.sip_force_contact,
          sip_sticky_contact: stored.sip_sticky_contact,
          sip_force_ping: stored.sip_force_ping,
          sip_force_expires: stored.sip_force_expires,
          sip_media_handling: stored.sip_media_handling,
          sip_force_expires_value: String(stored.sip_force_expires_value ?? ''),
        })}
        schema={object({
          sip_force_expires_value: string().when('sip_force_expires', { is: true, then: () => seconds }),
        })}
        bodyOf={({ sip_force_expires_value: value, ...rest }) => ({
          ...rest,
          ...(rest.sip_force_expires && { sip_force_expires_value: Number(value) }),
        })}
        onUpdate={(body) => saveLine(body)}
      >
        <AdvancedInputs />
      </SettingsForm>
    </Card>
  );
}

function AdvancedInputs(): ReactElement {
  const t = useTexts();
  const { values } = useFormikContext<{ sip_force_expires: boolean; sip_media_handling: string }>();
  return (
    <>
      <Text color="fg.muted">{t('advanced.nextRegistration')}</Text>
      {switches.map((name) => (
        <CheckboxField
          key={name}
          name={name}
          label={t(`advanced.label.${name}`)}
          hint={t(`advanced.hint.${name}`)}
        />
      ))}
      {values.sip_force_expires && (
        <FieldRow>
          <TextField
            digitsOnly
            name="sip_force_expires_value"
            label={t('advanced.expires')}
            placeholder="3600"
          />
        </FieldRow>
      )}
      <RadioField
        name="sip_media_handling"
        label={t('advanced.media')}
        hint={t('advanced.mediaHint')}
        options={handlings.map((value) => ({ value, label: t(`advanced.handling.${value}`) }))}
      />
      {values.sip_media_handling !== 'default' && (
        <Notice tone="warning">{t('advanced.bypassWarning')}</Notice>
      )}
    </>
  );
}
