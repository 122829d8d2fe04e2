import { pageOf, renderScreen } from '@patchbay/shared-platform/testing';
import { screen } from '@testing-library/react';
import { GroupsPage } from './GroupsPage';

const path = '/v2/customers/c1/user_groups';
const sales = {
  id: 'g1',
  customer_id: 'c1',
  name: 'Sales',
  member_ids: [],
  member_names: [],
  default_features: { voicemail: true },
  locked_settings: ['speed_dial'],
};

function open(tab: string) {
  const page = renderScreen(<GroupsPage />, {
    url: `/?tab=${tab}`,
    currentCustomer: { id: 'c1', name: 'Acme', type: 'business' },
    api: { [`GET ${path}`]: pageOf([sales]), [`GET ${path}/report`]: pageOf([]), [`PUT ${path}/g1`]: sales },
  });
  const save = async () => {
    await page.user.click(screen.getByRole('button', { name: 'Save' }));
    await screen.findAllByText('Group saved');
    return page.callsTo(`PUT ${path}/g1`)[0].body;
  };
  return { ...page, save };
}

test('locks the settings that are not checked', async () => {
  const { user, save } = open('permissions');
  await user.click(await screen.findByRole('checkbox', { name: 'Call recording' }));
  expect(await save()).toEqual({
    locked_settings: ['call_recording', 'speed_dial'],
    if_unchanged: expect.any(Object),
  });
});

test('takes a preset back', async () => {
  const { user, save } = open('defaults');
  await user.selectOptions(await screen.findByLabelText('Voicemail'), 'Leave as it is');
  expect(await save()).toEqual({ default_features: {}, if_unchanged: expect.any(Object) });
});

test('presets only the features that have a choice', async () => {
  const { user, save } = open('defaults');
  await user.selectOptions(await screen.findByLabelText('Follow-Me'), 'Do not include');
  expect(await save()).toEqual({
    default_features: { follow_me: false, voicemail: true },
    if_unchanged: expect.any(Object),
  });
});
