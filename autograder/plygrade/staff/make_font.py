"""Writes the letters that PNG pictures are drawn with. Run it by hand, with Pillow installed."""

from __future__ import annotations

import math

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from plygrade.reports.png.font import BASELINE, FILE, HEIGHT, SIZE


def main() -> None:
    typeface = ImageFont.load_default(SIZE)
    letters = []
    for letter in map(chr, range(ord(" "), ord("~") + 1)):
        image = Image.new("L", (math.ceil(typeface.getlength(letter)), HEIGHT))
        ImageDraw.Draw(image).text((0, BASELINE), letter, 255, typeface, anchor="ls")
        letters.append(np.asarray(image) // 17 * 17)
    ends = np.cumsum([letter.shape[1] for letter in letters])
    np.savez_compressed(FILE, pixels=np.hstack(letters), ends=ends)


if __name__ == "__main__":
    main()
