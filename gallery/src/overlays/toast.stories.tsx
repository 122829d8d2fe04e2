import { Button, confirm, Flex, Overlays, toast } from '@patchbay/shared-ui/core';
import type { Meta, StoryObj } from '@storybook/react-vite';

/** `toast` and `confirm` are functions. The shell renders their `Overlays`, so a remote does not. */
const meta: Meta = { title: 'Overlays/Toast and confirm' };
export default meta;

export const Asking: StoryObj = {
  render: function AskingStory() {
    const remove = async (): Promise<void> => {
      if (await confirm({ title: 'Delete the report', text: 'This cannot be undone.', danger: true }))
        toast.success('Deleted');
    };
    return (
      <Flex gap="2">
        <Button onClick={remove}>Delete</Button>
        <Button onClick={() => toast.error(new Error('The report is gone.'))}>Fail</Button>
        <Overlays />
      </Flex>
    );
  },
};
