// What is drawn on cells. Each mark is given a cell's top left corner.
import { css } from "viewer/colours.js";
import { clamp } from "viewer/dom.js";

/** @import {View} from "viewer/scene.js" */

/** @param {View} view @param {string} colour */
export function drawGridLines({ pen, size, forEachCell }, colour) {
  pen.fillStyle = colour;
  forEachCell((_cell, left, top) => {
    pen.fillRect(left, top, size, 1);
    pen.fillRect(left, top + 1, 1, size - 1);
  });
}

/** @param {CanvasRenderingContext2D} pen @param {number} height */
export function useFont(pen, height) {
  pen.font = `600 ${height}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
}

/**
 * Text on a rounded patch around (x, y), or beside it where the edge of the canvas would cut digits off.
 * @param {CanvasRenderingContext2D} pen @param {string} text
 * @param {{x: number, y: number, radius: number, colour: number, ink: number}} look
 */
export function drawBadge(pen, text, { x, y, radius, colour, ink }) {
  useFont(pen, 1.3 * radius);
  const reach = Math.max(radius, pen.measureText(text).width / 2 + 0.35 * radius);
  const right = pen.canvas.width / devicePixelRatio;
  const middle = x >= 0 && x <= right ? clamp(x, reach, right - reach) : x;
  pen.fillStyle = css(colour);
  pen.beginPath();
  pen.roundRect(middle - reach, y - radius, 2 * reach, 2 * radius, radius);
  pen.fill();
  pen.fillStyle = css(ink);
  pen.fillText(text, middle, y + 0.08 * radius);
}

/** Shapes for a cell that is 100 wide. */
export const SHAPES = {
  mine: new Path2D("M50 24v52M24 50h52M32 32l36 36M32 68l36-36M35 50a15 15 0 1 0 30 0a15 15 0 1 0-30 0"),
  pole: new Path2D("M42 26v54"),
  flag: new Path2D("M42 25l36 15-36 15z"),
  square: new Path2D("M8 8h84v84H8z"),
  arrow: new Path2D("M0 0v62l16-14 11 24 11-5-11-24h21z"),
  ring: new Path2D("M15 50a35 35 0 1 0 70 0a35 35 0 1 0-70 0"),
};

/**
 * @param {View} view @param {Path2D} shape @param {number} left @param {number} top
 * @param {number} colour @param {boolean} filled
 */
export function drawShape({ pen, size }, shape, left, top, colour, filled = false) {
  pen.save();
  pen.transform(size / 100, 0, 0, size / 100, left, top);
  pen.lineWidth = 6;
  pen.lineCap = pen.lineJoin = "round";
  pen.fillStyle = pen.strokeStyle = css(colour);
  if (filled) pen.fill(shape);
  pen.stroke(shape);
  pen.restore();
}
