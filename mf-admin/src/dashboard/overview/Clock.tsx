import { Span, viewerLocale, viewerTimeZone } from '@patchbay/shared-ui/core';
import { useEffect, useMemo, useState, type ReactElement } from 'react';

/** The time where the viewer is. It keeps its own state, so that a tick renders nothing else. */
export function Clock(): ReactElement {
  const [now, setNow] = useState(() => new Date());
  const locale = viewerLocale();
  const format = useMemo(
    () =>
      new Intl.DateTimeFormat(locale, {
        dateStyle: 'medium',
        timeStyle: 'long',
        timeZone: viewerTimeZone(),
      }),
    [locale],
  );

  useEffect(() => {
    // Aimed at the next whole second, because an interval drifts and now and then skips one.
    const timer = setTimeout(() => setNow(new Date()), 1000 - (Date.now() % 1000));
    return () => clearTimeout(timer);
  }, [now]);

  return (
    <Span asChild fontVariantNumeric="tabular-nums">
      <time dateTime={now.toISOString()}>{format.format(now)}</time>
    </Span>
  );
}
