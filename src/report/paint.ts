import { styleText } from 'node:util';

export type Paint = (style: Extract<Parameters<typeof styleText>[0], string>, text: string) => string;

export const painter = (color: boolean): Paint =>
  color ? (style, text) => styleText(style, text, { validateStream: false }) : (_, text) => text;
