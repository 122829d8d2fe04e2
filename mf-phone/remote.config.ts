import { defineRemote } from '@patchbay/shared-platform/config';

/** Staff who view a customer's area lack the permission. */
const forCallers = { kind: 'component', role: 'enduser', needs: 'secrets.view' } as const;

export default defineRemote({
  routes: [],
  navigation: [],
  slots: [
    { ...forCallers, slot: 'toolbar.item/v1', module: './src/toolbar/PhoneButton.tsx' },
    { ...forCallers, slot: 'number.action/v1', module: './src/toolbar/CallButton.tsx' },
    {
      slot: 'line.section/v1',
      kind: 'component',
      module: './src/softphones/SoftphonesCard.tsx',
      edits: 'lines.edit',
    },
  ],
});
