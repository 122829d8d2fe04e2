import { Switch } from '@patchbay/shared-ui/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';

const meta: Meta<typeof Switch> = {
  title: 'Controls/Switch',
  component: Switch,
  args: { label: 'Do not disturb', hint: 'Calls go to voicemail.', checked: false },
};
export default meta;

export const Working: StoryObj<typeof Switch> = {
  render: function WorkingStory(props) {
    const [checked, setChecked] = useState(true);
    return <Switch {...props} checked={checked} onChange={setChecked} />;
  },
};

export const Disabled: StoryObj<typeof Switch> = { args: { disabled: true } };
