import { createContext, type ReactNode, useContext } from "react";

export const NoticeContext = createContext<string | undefined>(undefined);

/** Word of a change that is not saved yet. It floats, so that nothing moves under a finger. */
export function Notice(): ReactNode {
  const notice = useContext(NoticeContext);
  return notice ? (
    <p className="notice" role="alert">
      {notice}
    </p>
  ) : null;
}
