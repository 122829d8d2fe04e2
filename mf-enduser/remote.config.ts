import { defineRemote } from '@patchbay/shared-platform/config';
import { BookUser, Hash, House, Phone, Printer, Router, Voicemail } from 'lucide-react';

export default defineRemote({
  routes: [
    { path: '/home', role: 'enduser', module: './src/home/HomePage.tsx' },
    { path: '/lines', role: 'enduser', module: './src/lines/MyLinesPage.tsx' },
    { path: '/lines/:id', role: 'enduser', module: './src/lines/MyLinePage.tsx' },
    { path: '/numbers', role: 'enduser', module: './src/numbers/MyNumbersPage.tsx' },
    { path: '/contacts', role: 'enduser', module: './src/contacts/ContactsPage.tsx' },
    {
      path: '/voicemail/:filter?',
      role: 'enduser',
      module: './src/voicemail/VoicemailPage.tsx',
      needs: 'messages.view',
    },
    { path: '/fax/:filter?', role: 'enduser', module: './src/fax/FaxPage.tsx', needs: 'messages.view' },
    { path: '/devices', role: 'enduser', module: './src/devices/MyDevicesPage.tsx' },
  ],
  navigation: [
    { label: 'home.navigation', icon: House, to: '/home', role: 'enduser', order: 10, pinned: true },
    { label: 'lines.navigation', icon: Phone, to: '/lines', role: 'enduser', order: 20 },
    { label: 'voicemail.title', icon: Voicemail, to: '/voicemail', role: 'enduser', order: 40, pinned: true },
    { label: 'fax.title', icon: Printer, to: '/fax', role: 'enduser', order: 70, pinned: true },
    { label: 'numbers.navigation', icon: Hash, to: '/numbers', role: 'enduser', order: 60 },
    { label: 'contacts.title', icon: BookUser, to: '/contacts', role: 'enduser', order: 80 },
    { label: 'devices.navigation', icon: Router, to: '/devices', role: 'enduser', order: 30 },
  ],
  slots: [],
});
