// The program that `PngRenderer` starts. It answers each drawing with a PNG, and ends when the service does.
import { constants, getPriority, setPriority } from 'node:os';
import { Resvg } from '@resvg/resvg-js';
import { type Drawing, svgOf } from './drawing';
import { BOLD_FONT, EMOJI_FONT, pngTypesetter, REGULAR_FONT } from './png-typesetter';

const FONTS = {
  loadSystemFonts: false,
  fontFiles: [REGULAR_FONT.file, BOLD_FONT.file, EMOJI_FONT.file],
  sansSerifFamily: REGULAR_FONT.family,
};

const pngOf = (drawing: Drawing): Buffer =>
  new Resvg(svgOf(drawing, pngTypesetter), { font: FONTS, fitTo: { mode: 'width', value: drawing.width } })
    .render()
    .asPng();

// Moves come first when the cores are busy.
setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
// These reach the whole process group, and the service still has requests to finish.
process.on('SIGINT', () => {}).on('SIGTERM', () => {});
process.on('message', (drawing: Drawing) => {
  process.send?.(pngOf(drawing));
  // V8 does not know how large resvg's pixels are, and would let hundreds of megabytes of them pile up.
  globalThis.gc?.();
});
