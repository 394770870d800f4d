// The part of saxen that is used here. It ships no types.
declare module "saxen" {
  export function decode(text: string): string;
  export class Parser {
    on(event: "openTag", handle: (name: string, attributes: () => Record<string, string>) => void): void;
    on(event: "closeTag" | "text" | "cdata", handle: (value: string) => void): void;
    on(event: "error", handle: (error: Error, context: () => { line: number }) => void): void;
    parse(xml: string): void;
  }
}
