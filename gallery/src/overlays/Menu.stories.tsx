import { Button, Menu, MenuChoices, MenuItem, MenuSeparator } from '@patchbay/shared-ui/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { action } from 'storybook/actions';

const meta: Meta = { title: 'Overlays/Menu', component: Menu, subcomponents: { MenuItem, MenuChoices } };
export default meta;

export const Opening: StoryObj = {
  render: function OpeningStory() {
    const [type, setType] = useState('personal');
    return (
      <Menu trigger={<Button>Actions</Button>}>
        <MenuItem icon={Pencil} onSelect={action('edit')}>
          Edit
        </MenuItem>
        <MenuItem icon={Trash2} danger writes onSelect={action('delete')}>
          Delete
        </MenuItem>
        <MenuSeparator />
        <MenuChoices
          label="Type"
          options={[
            { value: 'personal', label: 'Residential' },
            { value: 'business', label: 'Business' },
          ]}
          value={type}
          onChange={setType}
        />
      </Menu>
    );
  },
};
