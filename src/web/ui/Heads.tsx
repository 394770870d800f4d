import type { ReactNode } from "react";

/** A table's row of headings. An empty one is the corner above the rows' own. */
export function Heads({ of }: { of: readonly string[] }): ReactNode {
  return (
    <thead>
      <tr>
        {of.map((head) =>
          head ? (
            <th key={head} scope="col">
              {head}
            </th>
          ) : (
            <td key={head} />
          ),
        )}
      </tr>
    </thead>
  );
}
