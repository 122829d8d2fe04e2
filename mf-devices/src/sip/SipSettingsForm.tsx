import { updateDevice, updatePort, type Device, type Port } from '@patchbay/shared-api';
import {
  effectiveSettings,
  isSameSetting,
  settingFault,
  settingSections,
  type Setting,
  type Settings,
} from '@patchbay/shared-api/rules';
import { Box, Button, Flex, Stack, useAction } from '@patchbay/shared-ui/core';
import { RecordForm, SubmitButton } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { mixed, object, type AnyObjectSchema } from 'yup';
import { deviceName } from '../device/deviceName';
import { useTexts, type Texts } from '../texts';
import { SettingField } from './SettingField';

interface SipSettingsFormProps {
  device: Device;
  /** Without one, the settings are the device's. */
  port: Port | undefined;
  described: boolean;
}

/** Only typed text can be wrong: the other controls offer nothing else. A blank means the default. */
function settingsSchema(t: Texts, settings: Setting[]): AnyObjectSchema {
  const rules = settings
    .filter(({ type }) => type === 'string')
    .map((setting) => [
      setting.key,
      mixed().test('host', t('sip.badHost'), (value) => !settingFault(setting, value ?? '')),
    ]);
  return object({ custom_settings: object(Object.fromEntries(rules)) });
}

export function SipSettingsForm({ device, port, described }: SipSettingsFormProps): ReactElement {
  const t = useTexts();
  const sections = settingSections(device.model_name, port ? 'port' : 'device');
  const settings = sections.flatMap((section) => section.settings);
  const target: Pick<Port, 'custom_settings'> = port ?? device;
  const success = port ? t('port.saved') : t('edit.saved');
  const inEffect = ({ custom_settings }: typeof target): Settings =>
    effectiveSettings(settings, port ? device.custom_settings : {}, custom_settings);

  const change = {
    meta: updateDevice.meta,
    mutationFn: (body: { custom_settings?: Settings | null }): Promise<typeof target> => {
      const request = { device_id: device.id, body };
      return port
        ? updatePort.mutationFn({ ...request, port_id: port.id })
        : updateDevice.mutationFn(request);
    },
  };
  const saving = useMutation(change);
  const resetting = useAction(change);
  const resetLabel = port ? t('sip.followDevice') : t('sip.reset');
  const overridden = settings.filter(({ key }) => key in target.custom_settings);
  const confirmation = {
    title: resetLabel,
    text: t('sip.resetText', { device: deviceName(device) }),
    details: overridden.map(({ key }) => t(`sip.name.${key}`)).join(', '),
    confirmLabel: resetLabel,
  };

  return (
    <RecordForm
      record={target}
      valuesOf={(stored) => ({ custom_settings: inEffect(stored) })}
      bodyOf={({ custom_settings }, stored) => ({
        custom_settings: Object.fromEntries(
          Object.entries(custom_settings).filter(
            ([key, value]) => !isSameSetting(value, inEffect(stored)[key]),
          ),
        ),
      })}
      schema={settingsSchema(t, settings)}
      onUpdate={(body) => saving.mutateAsync(body)}
      success={success}
    >
      {sections.map(({ key, settings }) => (
        <Stack as="section" key={key} gap="3" pt="4" borderTopWidth="1px">
          <Box as="h3" fontWeight="semibold">
            {t(`sip.section.${key}`)}
          </Box>
          {settings.map((setting) => (
            <SettingField key={setting.key} setting={setting} described={described} />
          ))}
        </Stack>
      ))}
      <Flex wrap="wrap" gap="2">
        <SubmitButton enabledWhen="changed">{t('edit.save')}</SubmitButton>
        <Button
          writes
          disabled={overridden.length === 0}
          busy={resetting.busy}
          onClick={() => void resetting.run({ custom_settings: null }, { confirmation, success })}
        >
          {resetLabel}
        </Button>
      </Flex>
    </RecordForm>
  );
}
