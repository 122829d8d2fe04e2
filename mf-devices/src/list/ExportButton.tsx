import { exportDevices, type Device } from '@patchbay/shared-api';
import { Button, useAction, type ButtonProps } from '@patchbay/shared-ui/core';
import type { List } from '@patchbay/shared-ui/data';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';

interface ExportButtonProps extends ButtonProps {
  list: List<Device>;
  only: Device[];
}

export function ExportButton({ list, only, ...rest }: ExportButtonProps): ReactElement {
  const { run, busy } = useAction(exportDevices);
  const id = `in:${only.map((device) => device.id).join()}`;
  const params = { ...list.state.params, page: undefined, limit: undefined, id };
  return <Button icon={Download} busy={busy} onClick={() => void run(params)} {...rest} />;
}
