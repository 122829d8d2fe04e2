import { defineRemote } from '@patchbay/shared-platform/config';
import { House, Router } from 'lucide-react';

export default defineRemote({
  routes: [
    { path: '/home', role: 'enduser', module: './src/home/HomePage.tsx' },
    { path: '/devices', role: 'enduser', module: './src/devices/MyDevicesPage.tsx' },
  ],
  navigation: [
    { label: 'home.navigation', icon: House, to: '/home', role: 'enduser', order: 10 },
    { label: 'devices.navigation', icon: Router, to: '/devices', role: 'enduser', order: 30 },
  ],
  slots: [],
});
