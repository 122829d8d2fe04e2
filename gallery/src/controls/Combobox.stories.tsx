import { Combobox } from '@patchbay/shared-ui/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { customers } from '../sampleApi';

const meta: Meta = { title: 'Controls/Combobox', component: Combobox };
export default meta;

export const Working: StoryObj = {
  render: function WorkingStory() {
    const [text, setText] = useState('');
    const suggestions = customers
      .filter(({ display_name }) => display_name.toLowerCase().includes(text.toLowerCase()))
      .map(({ id, display_name: label, email }) => ({
        key: id,
        label,
        detail: email,
        onSelect: () => setText(label),
      }));
    return (
      <Combobox
        inline
        aria-label="Customer"
        value={text}
        onChange={setText}
        groups={[{ label: 'Customers', suggestions }]}
        status={suggestions.length === 0 && 'Nothing matches.'}
      />
    );
  },
};
