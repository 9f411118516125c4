import { PUZZLE } from "./puzzles.js";

/**
 * A JPEG of PUZZLE, a little askew, with its corners near 150, 130 and 856, 864 in thousandths of the height.
 * @param {import("./driver.js").Driver} app
 */
export async function picture(app, { width = 1000, height = 1000, lines = true } = {}) {
  const address = await app.page.evaluate(
    ({ puzzle, width, height, lines }) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      pen.fillStyle = "#eee";
      pen.fillRect(0, 0, width, height);
      pen.scale(height / 1000, height / 1000);
      pen.transform(1, 0.02, -0.02, 1, 150, 130);
      Object.assign(pen, { fillStyle: "#222", font: "52px sans-serif", textAlign: "center" });
      for (let line = 0; lines && line <= 9; line++) {
        const weight = line % 3 ? 2 : 5;
        pen.fillRect(line * 80 - weight / 2, 0, weight, 720);
        pen.fillRect(0, line * 80 - weight / 2, 720, weight);
      }
      [...puzzle].forEach((digit, index) => {
        if (digit !== ".") pen.fillText(digit, (index % 9) * 80 + 40, Math.floor(index / 9) * 80 + 59);
      });
      // A camera's grain is most of its file, and so of the time to decode it.
      const image = pen.getImageData(0, 0, width, height);
      for (let at = 0, noise = 1; at < image.data.length; at += 4) {
        noise = (Math.imul(noise, 1103515245) + 12345) >>> 0;
        for (const channel of [0, 1, 2]) image.data[at + channel] -= noise >>> 28;
      }
      pen.putImageData(image, 0, 0);
      return canvas.toDataURL("image/jpeg");
    },
    { puzzle: PUZZLE, width, height, lines },
  );
  return { name: "paper.jpg", mimeType: "image/jpeg", buffer: Buffer.from(address.split(",")[1], "base64") };
}
