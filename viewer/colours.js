// A colour is the number 0xRRGGBB.

export const INK = 0x1b2330;
export const PAPER = 0xffffff;

/** @param {number} colour */
export function css(colour) {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

/** `base` with a share of `tint` in it. @param {number} base @param {number} tint @param {number} share */
export function mixed(base, tint, share) {
  let result = 0;
  for (let shift = 0; shift <= 16; shift += 8) {
    result |= Math.round(((base >> shift) & 255) * (1 - share) + ((tint >> shift) & 255) * share) << shift;
  }
  return result;
}
