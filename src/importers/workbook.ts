import { strFromU8, unzipSync } from "fflate";
import { LIMITS } from "../core/limits.ts";
import { Refusal, refuse } from "../core/refusal.ts";
import { figure } from "../core/words.ts";
import { MIB } from "../files/limit.ts";
import { MOST_CELLS, type Table } from "./table.ts";
import { type Book, stringOf, tableInSheet } from "./worksheet.ts";
import { walkXml } from "./xml.ts";

const MOST_SHEETS = 1_000;

function unpacked(bytes: Uint8Array): Record<string, Uint8Array> {
  let size = 0;
  try {
    return unzipSync(bytes, {
      filter({ name, originalSize }) {
        size += originalSize;
        if (size > LIMITS.importBytes)
          refuse(`Unpacked, the file is past the limit of ${LIMITS.importBytes / MIB} MiB.`);
        return /\.(xml|rels)$/.test(name);
      },
    });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse(`This workbook is cut short or damaged: ${(error as Error).message.slice(0, 120)}.`);
  }
}

function stringsIn(xml: string): string[] {
  const strings: string[] = [];
  const string = stringOf();
  walkXml(xml, {
    open: string.open,
    close(tag, text) {
      string.close(tag, text);
      if (tag === "si") strings.push(string.take());
    },
  });
  return strings;
}

const isBuiltInDate = (id: number): boolean =>
  (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 58 && id !== 48 && id !== 49);

/** A date and a percentage are stored as numbers, and only their style tells. */
function stylesIn(xml: string): Book["styles"] {
  const codes = new Map<number, string>([
    [9, "0%"],
    [10, "0.00%"],
  ]);
  const styles: Book["styles"] = [];
  let isOfCells = false;
  walkXml(xml, {
    open(tag, attribute) {
      const id = tag === "numFmt" || tag === "xf" ? Number(attribute("numFmtId")) : 0;
      if (tag === "cellXfs") isOfCells = true;
      if (tag === "numFmt" && styles.length === 0)
        codes.set(id, (attribute("formatCode") ?? "").slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, ""));
      if (tag !== "xf" || !isOfCells) return;
      const code = codes.get(id) ?? (isBuiltInDate(id) ? "d" : "");
      styles.push(/[dmyh]/i.test(code) ? "date" : code.includes("%") ? "percent" : undefined);
    },
    close(tag) {
      if (tag === "cellXfs") isOfCells = false;
    },
  });
  return styles;
}

/** A table for each worksheet of an xlsx file. What is wrong with one sheet does not touch the others. */
export function tablesInWorkbook(bytes: Uint8Array): Table[] {
  const parts = new Map(Object.entries(unpacked(bytes)).map(([name, part]) => [name.toLowerCase(), part]));
  /** Each part is read once. */
  const take = (path = ""): string => {
    const part = parts.get(path);
    parts.delete(path);
    return part ? strFromU8(part).trim() : "";
  };
  const workbook = take("xl/workbook.xml") || refuse("This is no xlsx workbook. Save it as .xlsx or .csv.");

  // By id for a worksheet, and by type for the parts of which there is one.
  const paths = new Map<string | undefined, string>();
  walkXml(take("xl/_rels/workbook.xml.rels"), {
    open(_, attribute) {
      const type = attribute("Type")?.split("/").at(-1);
      const target = attribute("Target")?.toLowerCase() ?? "";
      paths.set(
        type === "worksheet" ? attribute("Id") : type,
        target.startsWith("/") ? target.slice(1) : `xl/${target}`,
      );
    },
  });
  const book: Book = {
    strings: stringsIn(take(paths.get("sharedStrings"))),
    styles: stylesIn(take(paths.get("styles"))),
    isUncalculated: false,
    cellsLeft: MOST_CELLS,
  };
  const sheets: { sheet: string; isHidden: boolean; path: string }[] = [];
  walkXml(workbook, {
    open(tag, attribute) {
      if (tag === "calcPr") book.isUncalculated = /^(1|true)$/.test(attribute("fullCalcOnLoad") ?? "");
      const path = tag === "sheet" && paths.get(attribute("id"));
      if (path)
        sheets.push({ sheet: attribute("name") ?? "", isHidden: /hidden/i.test(attribute("state") ?? ""), path });
      if (sheets.length > MOST_SHEETS) refuse(`The workbook is past the limit of ${figure(MOST_SHEETS)} sheets.`);
    },
  });
  // The smallest go first, so that a huge sheet of something else leaves room for the roster.
  const sizeOf = ({ path }: { path: string }): number => parts.get(path)?.length ?? 0;
  const bySize = sheets.toSorted((a, b) => sizeOf(a) - sizeOf(b));
  const tables = new Map(bySize.map((one) => [one, tableInSheet(take(one.path), book)]));
  return sheets.map((one) => ({ ...(tables.get(one) as Table), sheet: one.sheet, isHidden: one.isHidden }));
}
