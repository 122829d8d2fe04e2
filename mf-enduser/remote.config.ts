import { defineRemote } from '@patchbay/shared-platform/config';
import { BookUser, Hash, House, Phone, Router } from 'lucide-react';

export default defineRemote({
  routes: [
    { path: '/home', role: 'enduser', module: './src/home/HomePage.tsx' },
    { path: '/lines', role: 'enduser', module: './src/lines/MyLinesPage.tsx' },
    { path: '/lines/:id', role: 'enduser', module: './src/lines/MyLinePage.tsx' },
    { path: '/numbers', role: 'enduser', module: './src/numbers/MyNumbersPage.tsx' },
    { path: '/contacts', role: 'enduser', module: './src/contacts/ContactsPage.tsx' },
    { path: '/devices', role: 'enduser', module: './src/devices/MyDevicesPage.tsx' },
  ],
  navigation: [
    { label: 'home.navigation', icon: House, to: '/home', role: 'enduser', order: 10 },
    { label: 'lines.navigation', icon: Phone, to: '/lines', role: 'enduser', order: 20 },
    { label: 'numbers.navigation', icon: Hash, to: '/numbers', role: 'enduser', order: 60 },
    { label: 'contacts.title', icon: BookUser, to: '/contacts', role: 'enduser', order: 80 },
    { label: 'devices.navigation', icon: Router, to: '/devices', role: 'enduser', order: 30 },
  ],
  slots: [],
});
