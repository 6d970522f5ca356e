import { type ComponentType, useEffect, useState } from "react";

/**
 * A component whose code is fetched when it is first shown. Show it inside a `ErrorBoundary`. React's own `lazy` would
 * hold it back for 300 ms, however soon its code came.
 */
export function lazyComponent<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let loaded: { Body?: ComponentType<Props>; failure?: unknown } = {};
  return function LazyComponent(props) {
    const [{ Body, failure }, setLoaded] = useState(loaded);
    useEffect(() => {
      if (Body) return;
      load().then(
        (found) => setLoaded((loaded = { Body: found })),
        (error: unknown) => setLoaded({ failure: error }),
      );
    }, [Body]);
    if (failure) throw failure;
    return Body ? <Body {...props} /> : null;
  };
}
