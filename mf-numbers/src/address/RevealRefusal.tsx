import { useFormikContext } from 'formik';
import { useEffect, useRef, type ReactElement } from 'react';

/** A refusal that names no field is shown at the top of its form, which in a long one is out of sight by then. */
export function RevealRefusal(): ReactElement {
  const { status } = useFormikContext();
  const marker = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const form = marker.current?.closest('form');
    if (status && !form?.querySelector('[aria-invalid=true]')) form?.scrollIntoView({ block: 'start' });
  }, [status]);
  return <span ref={marker} hidden />;
}
