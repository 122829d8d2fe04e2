import { updateDevice, updatePort, type Device, type Port } from '@patchbay/shared-api';
import {
  effectiveSettings,
  isSameSetting,
  settingFault,
  settingSections,
  type Setting,
  type Settings,
} from '@patchbay/shared-api/rules';
import { Box, Button, Flex, Stack, toast, useAction } from '@patchbay/shared-ui/core';
import { Form, SubmitButton } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { mixed, object, type AnyObjectSchema } from 'yup';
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
  const overrides = (port ?? device).custom_settings;
  const stored = effectiveSettings(settings, device.custom_settings, overrides);
  const success = port ? t('port.saved') : t('edit.saved');

  const change = {
    meta: updateDevice.meta,
    mutationFn: (custom_settings: Settings | null): Promise<unknown> => {
      const request = { device_id: device.id, body: { custom_settings } };
      return port
        ? updatePort.mutationFn({ ...request, port_id: port.id })
        : updateDevice.mutationFn(request);
    },
  };
  const saving = useMutation(change);
  const resetting = useAction(change);

  const save = async ({ custom_settings }: { custom_settings: Settings }): Promise<void> => {
    const changed = Object.entries(custom_settings).filter(
      ([key, value]) => !isSameSetting(value, stored[key]),
    );
    await saving.mutateAsync(Object.fromEntries(changed));
    toast.success(success);
  };

  return (
    <Form
      key={JSON.stringify(stored)}
      initialValues={{ custom_settings: stored }}
      schema={settingsSchema(t, settings)}
      onSubmit={save}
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
          disabled={Object.keys(overrides).length === 0}
          busy={resetting.busy}
          onClick={() => void resetting.run(null, { success })}
        >
          {port ? t('sip.followDevice') : t('sip.reset')}
        </Button>
      </Flex>
    </Form>
  );
}
