import { defineRemote } from '@patchbay/shared-platform/config';
import { Puzzle } from 'lucide-react';

export default defineRemote({
  routes: [{ path: '/sample', role: 'staff', module: './src/SamplePage.tsx' }],
  navigation: [{ label: 'title', icon: Puzzle, to: '/sample', role: 'staff', group: 'manage', order: 900 }],
  slots: [{ slot: 'dashboard.card/v1', kind: 'parcel', module: './src/SampleParcel.tsx', order: 900 }],
});
