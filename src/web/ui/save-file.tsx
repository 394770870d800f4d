import { createRoot } from "react-dom/client";
import { isOnHomeScreen } from "./apple.ts";
import { Prompt } from "./Prompt.tsx";

/** A picker or a share sheet opens only just after a tap, and a long campaign takes longer to pack. False if dismissed. */
export function askForTap(name: string, problem?: string): Promise<boolean> {
  const place = document.body.appendChild(document.createElement("div"));
  const root = createRoot(place);
  return new Promise<boolean>((answer) =>
    root.render(
      <Prompt title="Your file is ready" verb="Save" onSubmit={async () => answer(true)} onClose={() => answer(false)}>
        <p>{problem ? `${name} was not saved: ${problem}` : name}</p>
      </Prompt>,
    ),
  ).finally(() => {
    root.unmount();
    place.remove();
  });
}

async function share(file: File): Promise<boolean> {
  try {
    await navigator.share({ files: [file] });
    return true;
  } catch (error) {
    const { name, message } = error as Error;
    if (name === "AbortError") return false;
    return (await askForTap(file.name, name === "NotAllowedError" ? undefined : message)) && share(file);
  }
}

/** Hands a file to the user. It is false if they are known to have turned it down. */
export async function saveFile(file: File): Promise<boolean> {
  // There a download saves nothing, or traps the app in a preview. A page on plain HTTP has no share sheet.
  if (isOnHomeScreen && isSecureContext) return share(file);
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
  return true;
}
