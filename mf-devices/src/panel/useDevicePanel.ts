import { useSearchParam } from '@patchbay/shared-ui/core';
import { useLocation, useNavigate, type To } from 'react-router';

export interface DevicePanelState {
  deviceId: string | null;
  /** This page as it stands, with a device's panel open. */
  linkTo: (device: { id: string }) => To;
  open: (device: { id: string }) => void;
  close: () => void;
}

export function useDevicePanel(): DevicePanelState {
  const [deviceId, setDeviceId] = useSearchParam('device');
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const linkTo = ({ id }: { id: string }): To => {
    const params = new URLSearchParams(search);
    params.set('device', id);
    return { pathname, search: params.toString() };
  };
  return {
    deviceId,
    linkTo,
    open: (device) => void navigate(linkTo(device)),
    close: () => setDeviceId(null),
  };
}
