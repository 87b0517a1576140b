import { createRoot } from 'react-dom/client';

/** A subject's `mount` and `append`, for a React `view` of the rows. `prepare` runs as part of mounting. */
export function reactList(view, prepare) {
  let rows, root;
  return {
    mount(container, initialRows) {
      prepare?.();
      root = createRoot(container);
      root.render(view((rows = initialRows)));
    },
    append: (row) => root.render(view((rows = [...rows, row]))),
  };
}
