import { memo, type ReactNode } from "react";

const PAGES = import.meta.glob<string>("../../../docs/rules-file.md", {
  query: "?raw",
  import: "default",
  eager: true,
});

// biome-ignore-start lint/suspicious/noArrayIndexKey: the page never changes

/** Code and bold type. A link keeps only its words, since the other pages are not here. */
const inline = (text: string): ReactNode =>
  text
    .replace(/\[([^\]]+)\]\([\w./:#-]+\)/g, "$1")
    .split(/(`[^`]+`|\*\*.+?\*\*)/)
    .map((part, at) => {
      if (at % 2 === 0) return part;
      return part.startsWith("`") ? (
        <code key={at}>{part.slice(1, -1)}</code>
      ) : (
        <b key={at}>{inline(part.slice(2, -2))}</b>
      );
    });

/** The pane is too narrow for columns, so a row is a term and what is said of it. */
function Table({ text }: { text: string }): ReactNode {
  const cellsOf = (row: string): string[] =>
    row
      .split(/(?<!\\)\|/)
      .map((cell) => cell.trim().replaceAll("\\|", "|"))
      .slice(1, -1);
  const [heads = [], , ...rows] = text.split("\n").map(cellsOf);
  return (
    <dl>
      {rows.map(([term = "", ...cells], row) => (
        <div key={row}>
          <dt>{inline(term)}</dt>
          {cells.map(
            (cell, at) => cell && <dd key={at}>{inline(cells.length > 1 ? `${heads[at + 1]}: ${cell}` : cell)}</dd>,
          )}
        </div>
      ))}
    </dl>
  );
}

function Block({ text }: { text: string }): ReactNode {
  if (text.startsWith("```")) return <pre>{text.split("\n").slice(1, -1).join("\n")}</pre>;
  if (text.startsWith("#")) return <h3>{inline(text.replace(/^#+ /, ""))}</h3>;
  if (text.startsWith("|")) return <Table text={text} />;
  const [lead, ...items] = text.split(/^(?:-|\d+\.) /m);
  return (
    <>
      {lead && <p>{inline(lead)}</p>}
      {items.length > 0 && (
        <ul>
          {items.map((item, at) => (
            <li key={at}>{inline(item)}</li>
          ))}
        </ul>
      )}
    </>
  );
}

const blocksOf = (text: string): ReactNode =>
  text.match(/^```[\s\S]*?^```|^.+(\n(?!```).+)*/gm)?.map((block, at) => <Block key={at} text={block} />);

/** The manual's own page on rules files, folded by its headings. */
export const Reference = memo((): ReactNode => {
  const [opening = "", ...sections] = Object.values(PAGES).join("").replaceAll("\r", "").split(/^## /m);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must be able to scroll it
    <section className="reference" aria-label="Reference" tabIndex={0}>
      <h2 className="unseen">Reference</h2>
      {[opening.replace(/^# /, ""), ...sections].map((section, at) => (
        <details key={at}>
          <summary>{inline(section.split("\n", 1).join(""))}</summary>
          {blocksOf(section.replace(/.*/, ""))}
        </details>
      ))}
    </section>
  );
});

// biome-ignore-end lint/suspicious/noArrayIndexKey: the page never changes
