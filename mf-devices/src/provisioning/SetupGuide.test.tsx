import { renderScreen } from '@patchbay/shared-platform/testing';
import { screen } from '@testing-library/react';
import { SetupGuide } from './SetupGuide';

const operation = 'GET /v2/devices/d/provisioning';
const url = 'https://portal.example/provision/abc/';

function show(brand_name: string, to_enter: string | null, user = {}) {
  const api = { [operation]: { url, to_enter, sip_server: 'sip.example', sip_port: 5080 } };
  return renderScreen(
    <SetupGuide device={{ id: 'd', mac: '805EC0000001', brand_name, auto_provision: true }} />,
    { api, user },
  );
}
const button = () => screen.getByRole('button', { name: 'Show how to set it up' });

test.each([
  ['Yealink', url, url],
  ['Grandstream', url, 'portal.example/provision/abc'],
  ['Obihai', null, 'sip.example'],
])('for a %s it shows what to type, and only when asked', async (brand, toEnter, shown) => {
  const { user, callsTo } = show(brand, toEnter);
  expect(callsTo(operation)).toEqual([]);
  await user.click(button());
  expect(await screen.findByText(shown)).toBeVisible();
});

test('a read-only user cannot ask', () => {
  show('Yealink', url, { read_only: true });
  expect(button()).toBeDisabled();
});
