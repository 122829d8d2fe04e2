import source from '@patchbay/shared-platform/slots?raw';
import { Markdown, Source, Subheading } from '@storybook/addon-docs/blocks';
import { Fragment, type ReactElement } from 'react';

/** Each member of `SlotProps`: its comment, its name, and its type up to the line that is not indented further. */
const members = /^ {2}\/\*\* (.*) \*\/\n {2}'(.*)': (.*(?:\n {4}.*)*(?:\n {2}\})?)/gm;

export function SlotList(): ReactElement[] {
  return [...source.matchAll(members)].map(([, about = '', name, props = '']) => (
    <Fragment key={name}>
      <Subheading>{name}</Subheading>
      <Markdown>{about}</Markdown>
      <Source language="tsx" code={`type Props = ${props.replaceAll('\n  ', '\n')}`} />
    </Fragment>
  ));
}
