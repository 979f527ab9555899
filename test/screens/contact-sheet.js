import { createCanvas, loadImage } from '@napi-rs/canvas';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';

const FOLDER = 'screens';
const [GAP, CAPTION] = [14, 24];
const SHEET = { width: 2900, height: 2200 };

async function draw(shots, { width, height }, columns) {
  const [stepX, stepY] = [width + GAP, height + CAPTION + GAP];
  const canvas = createCanvas(columns * stepX + GAP, Math.ceil(shots.length / columns) * stepY + GAP);
  const context = canvas.getContext('2d');
  context.fillStyle = '#555';
  context.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(context, {
    fillStyle: '#fff',
    font: '17px "Liberation Sans", Arial',
    imageSmoothingQuality: 'high',
  });
  for (const [index, { caption, png }] of shots.entries()) {
    const [x, y] = [GAP + (index % columns) * stepX, GAP + Math.floor(index / columns) * stepY];
    context.fillText(caption, x, y + CAPTION - 7, width);
    context.drawImage(await loadImage(png), x, y + CAPTION, width, height);
  }
  return canvas.encode('png');
}

/** Lays out captioned screenshots at the size `tile`, on as many sheets as they need, in place of any earlier ones. */
export async function writeSheets(name, shots, tile) {
  const columns = Math.floor(SHEET.width / (tile.width + GAP));
  const each = columns * Math.floor(SHEET.height / (tile.height + CAPTION + GAP));
  mkdirSync(FOLDER, { recursive: true });
  for (const file of readdirSync(FOLDER)) if (file.startsWith(`${name}-`)) rmSync(`${FOLDER}/${file}`);
  for (let first = 0; first < shots.length; first += each)
    writeFileSync(
      `${FOLDER}/${name}-${first / each + 1}.png`,
      await draw(shots.slice(first, first + each), tile, columns),
    );
}
