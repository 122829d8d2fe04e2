import { InlineEdit, InlineField } from '@patchbay/shared-ui/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';

const meta: Meta = { title: 'Controls/InlineEdit', component: InlineEdit, subcomponents: { InlineField } };
export default meta;

export const AText: StoryObj = {
  render: function ATextStory() {
    const [value, setValue] = useState('Front desk');
    const save = async (text: string): Promise<boolean> => {
      setValue(text);
      return true;
    };
    return <InlineEdit label="Name" placeholder="Add a name" maxLength={40} value={value} onSave={save} />;
  },
};

export const AFieldOfARecord: StoryObj = {
  render: function AFieldOfARecordStory() {
    const [record, setRecord] = useState<{ name: string | null }>({ name: null });
    return (
      <InlineField
        record={record}
        name="name"
        label="Name"
        placeholder="Add a name"
        maxLength={40}
        success="Saved"
        onUpdate={async ({ name = null }) => setRecord({ name })}
      />
    );
  },
};
