import { Checkbox, Picker, PickerGroup } from '@patchbay/shared-ui/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { customers } from '../sampleApi';

const meta: Meta = { title: 'Controls/Picker', component: Picker, subcomponents: { PickerGroup } };
export default meta;

export const Working: StoryObj = {
  render: function WorkingStory() {
    const [text, setText] = useState('');
    const data = customers.filter(({ email }) => email.includes(text));
    return (
      <Picker
        searchLabel="Find an address"
        placeholder="ada@"
        text={text}
        onTextChange={setText}
        nothing={data.length === 0 && 'Nothing matches.'}
      >
        <PickerGroup title="Customers" page={{ data, total: data.length }}>
          {data.map(({ id, email }) => (
            <Checkbox key={id} label={email} />
          ))}
        </PickerGroup>
      </Picker>
    );
  },
};
