import { pageOf, refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { device, model } from '../testing/devices';
import { AddDevicesDialog } from './AddDevicesDialog';

const accepted = 'MAC Address(es) are unused and in acceptable format';
const saveButton = () => screen.getByRole('button', { name: 'Save' });

async function enter(macs: string, api = {}, props = {}) {
  const onClose = jest.fn();
  const view = renderScreen(<AddDevicesDialog onClose={onClose} {...props} />, {
    api: {
      'GET /v2/device_models': pageOf([model]),
      'POST /v2/devices/check/format': { valid: true, invalid: [] },
      'POST /v2/devices/check/unique': { unique: true, duplicates: [] },
      'POST /v2/devices': { data: [device('805EC0000001')] },
      ...api,
    },
  });
  await screen.findByRole('option', { name: model.label });
  await view.user.selectOptions(screen.getByLabelText('Device Model'), model.label);
  await view.user.click(screen.getByLabelText('Device MACs'));
  await view.user.paste(macs);
  const save = async () => {
    await waitFor(() => expect(saveButton()).toBeEnabled(), { timeout: 3000 });
    await view.user.click(saveButton());
  };
  return { ...view, onClose, save };
}

it('saves one device for each line, once the server has accepted them', async () => {
  const { callsTo, onClose, save } = await enter(
    ' 80:5e:c0:00:00:01\n\n805EC0000002\n',
    {},
    { owner: { id: 'c1', name: 'Ada' } },
  );
  expect(saveButton()).toBeDisabled();
  await screen.findByText(accepted);
  await save();

  expect(await screen.findByText('Device created successfully!')).toBeInTheDocument();
  expect(callsTo('POST /v2/devices')[0]?.body).toEqual({
    model_id: model.id,
    macs: ['80:5e:c0:00:00:01', '805EC0000002'],
    auto_provision: true,
    byod: false,
    customer_id: 'c1',
  });
  expect(onClose).toHaveBeenCalled();
});

it('holds Save again as soon as accepted MACs are edited', async () => {
  const { user } = await enter('805EC0000001');
  await screen.findByText(accepted);
  await user.keyboard('9');
  await waitFor(() => expect(saveButton()).toBeDisabled());
  expect(screen.queryByText(accepted)).not.toBeInTheDocument();
});

it('names the malformed and the duplicate MACs', async () => {
  await enter('nope\n805EC0000001', {
    'POST /v2/devices/check/format': { valid: false, invalid: ['nope'] },
    'POST /v2/devices/check/unique': { unique: false, duplicates: ['805EC0000001'] },
  });
  expect(await screen.findByRole('alert')).toHaveTextContent(
    'Invalid MAC format: nope. Duplicate MAC detected: 805EC0000001',
  );
  expect(saveButton()).toBeDisabled();
});

it('refuses a paste that is too long, and does not cut it', async () => {
  const macs = '805EC0000001\n'.repeat(20);
  await enter(macs);
  expect(await screen.findByText(/at most 250 characters/)).toBeInTheDocument();
  expect(screen.getByText('260 / 250')).toBeInTheDocument();
  expect(screen.getByLabelText('Device MACs')).toHaveValue(macs);
  expect(saveButton()).toBeDisabled();
});

it('says which required fields are empty', async () => {
  const { user } = renderScreen(<AddDevicesDialog onClose={jest.fn()} />, {
    api: { 'GET /v2/device_models': pageOf([model]) },
  });
  await user.type(await screen.findByLabelText('Device MACs'), '8{Backspace}');
  expect(await screen.findByText('Device MACs field is required.')).toBeInTheDocument();
  expect(screen.getByText('Device Model field is required.')).toBeInTheDocument();
});

it('leaves the verdict to the save when the check fails, and keeps the input if that is refused', async () => {
  const message = 'Duplicate MAC detected: 805EC0000001';
  const { save, onClose } = await enter('805EC0000001', {
    'POST /v2/devices/check/unique': () => refusal(500, 'Down.'),
    'POST /v2/devices': () => refusal(409, message, { macs: message }),
  });
  await screen.findByText(/could not be checked/);
  await save();
  await waitFor(() => expect(screen.getByLabelText('Device MACs')).toHaveAccessibleDescription(message));
  expect(onClose).not.toHaveBeenCalled();
});

it('narrows the models to a brand or family, and drops a model that is not of it', async () => {
  const others = [
    { id: 'm2', brand_name: 'Cisco', model_name: 'SPA504G', label: 'Cisco SPA504G' },
    { id: 'm3', brand_name: 'Fanvil', model_name: 'X4U', label: 'Fanvil X4U' },
  ];
  const { user } = await enter('805EC0000001', { 'GET /v2/device_models': pageOf([...others, model]) });
  const optionsOf = (label: string) =>
    within(screen.getByLabelText(label))
      .getAllByRole('option')
      .slice(1)
      .map((option) => option.textContent);
  expect(optionsOf('Brand')).toEqual(['Cisco SPA', 'Fanvil', 'Yealink']);

  await user.selectOptions(screen.getByLabelText('Brand'), 'Cisco SPA');
  expect(optionsOf('Device Model')).toEqual(['Cisco SPA504G']);
  expect(await screen.findByText('Device Model field is required.')).toBeInTheDocument();
});
