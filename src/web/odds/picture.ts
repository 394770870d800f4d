import { saveAs } from "../client.ts";

const PAINT = ["fill", "stroke", "color"];

/** Saves a chart as a PNG. Outside the page it has no style sheet, so its colours are written into it. */
export async function savePicture(svg: SVGSVGElement, name: string): Promise<void> {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll("*");
  svg.querySelectorAll("*").forEach((element, at) => {
    const style = getComputedStyle(element);
    for (const property of PAINT) copies[at]?.setAttribute(property, style.getPropertyValue(property));
  });
  copy.setAttribute("font-family", "system-ui, sans-serif");
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" }));
  await image.decode();
  const canvas = new OffscreenCanvas(2 * image.width, 2 * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  saveAs(name, await canvas.convertToBlob());
}
