import { Labelled, Select } from '@patchbay/shared-ui/core';
import { useEffect, useState, type ReactNode } from 'react';
import { phone, usePhone } from '../phone/Phone';
import { useTexts } from '../texts';

/** Nothing where there is only one. */
export function MicrophoneChoice(): ReactNode {
  const t = useTexts();
  const { microphoneId } = usePhone();
  const [devices, setDevices] = useState<MediaDeviceInfo[]>([]);
  useEffect(() => {
    const { mediaDevices } = navigator;
    const list = (): void => void mediaDevices.enumerateDevices().then(setDevices);
    list();
    mediaDevices.addEventListener('devicechange', list);
    return () => mediaDevices.removeEventListener('devicechange', list);
  }, []);

  const options = devices
    .filter(({ kind }) => kind === 'audioinput')
    .map(({ deviceId, label }, index) => ({
      value: deviceId,
      label: label || `${t('microphone')} ${index + 1}`,
    }));
  if (options.length < 2) return null;
  return (
    <Labelled label={t('microphone')}>
      {(control) => (
        <Select
          {...control}
          options={options}
          value={microphoneId ?? options[0]?.value}
          onChange={({ target }) => phone.chooseMicrophone(target.value)}
        />
      )}
    </Labelled>
  );
}
