/** Control characters, line breaks, direction overrides, and the two code points that XML forbids besides. */
const ACTIVE_CHARACTERS = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** Replaces the characters of a user's text that a terminal would obey, or an XML parser refuse. */
export const inert = (text: string): string => text.replace(ACTIVE_CHARACTERS, '\ufffd');

/** Wraps a user's text so that, if it is right-to-left, it cannot reorder the English sentence around it. */
export const isolated = (text: string): string =>
  /^[ -~]*$/.test(text) ? text : `\u2068${inert(text)}\u2069`;
