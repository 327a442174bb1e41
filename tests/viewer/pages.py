"""Reads and moves an open page, for the tests beside this file."""

GAME = "5 7 3\n1 2 1\n1..#...\n...#..2\n.#.....\n#.#....\n.#3....\n"
BLUE, ORANGE, FREE, DARK_FREE = [0x2E, 0x77, 0xD1], [0xF2, 0xA0, 0x1C], [0xF9, 0xF7, 0xF2], [0x35, 0x3E, 0x4B]


def settle(page):
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def stop_clock(page):
    """From here on the page's time passes only by `page.clock.run_for`, however busy the machine is."""
    settle(page)
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def counts(page):
    rows = page.locator("#counts li").evaluate_all(
        "rows => rows.map(row => ['span', 'b'].map(tag => row.querySelector(tag).textContent))"
    )
    return {name: int(count.replace(",", "")) for name, count in rows}


def players(page):
    return {name[7:]: count for name, count in counts(page).items() if name.startswith("Player ")}


def scrub(page, step):
    page.locator("#scrubber").fill(str(step))


def drawn(page):
    """The texts and strokes of one frame, in order. A text has its place, and whether it is whole."""
    settle(page)
    return page.evaluate("""async () => {
        const pen = document.getElementById('grid').getContext('2d');
        const marks = [];
        pen.stroke = () => marks.push({stroke: pen.strokeStyle});
        pen.fillText = (text, x, y) => {
            const half = pen.measureText(text).width / 2;
            marks.push({text, x, y, whole: x - half >= 0 && x + half <= pen.canvas.width});
        };
        const redraw = async () => {
            pen.canvas.dispatchEvent(new PointerEvent('pointerleave'));
            await new Promise(requestAnimationFrame);
        };
        await redraw();
        delete pen.stroke;
        delete pen.fillText;
        await redraw();
        return marks;
    }""")


class Grid:
    """Finds the cells on screen from the drawn pixels, while the whole grid is in view.

    It reads copies, since Chromium warns of a canvas that is read back again and again.
    """

    def __init__(self, page, width):
        self.page = page
        settle(page)
        self.canvas = page.locator("#grid")
        self.left, self.top, breadth = self.canvas.evaluate("""canvas => {
            const {width, height} = canvas;
            const pen = new OffscreenCanvas(width, height).getContext('2d');
            pen.drawImage(canvas, 0, 0);
            const {data} = pen.getImageData(0, 0, width, height);
            let left = 0, top = 0;
            while (data[4 * ((height >> 1) * width + left) + 3] < 255) left++;
            while (data[4 * (top * width + (width >> 1)) + 3] < 255) top++;
            return [left, top, width - 2 * left];
        }""")
        self.size = breadth / width

    def spot(self, x, y):
        return {"x": self.left + (x + 0.5) * self.size, "y": self.top + (y + 0.5) * self.size}

    def tip(self, x, y):
        box, spot = self.canvas.bounding_box(), self.spot(x, y)
        self.page.mouse.move(box["x"] + spot["x"], box["y"] + spot["y"])
        settle(self.page)
        return self.page.locator("#tip").inner_text()

    def colour(self, x, y):
        settle(self.page)
        return self.canvas.evaluate(
            """(canvas, {x, y}) => {
                const pen = new OffscreenCanvas(1, 1).getContext('2d');
                pen.drawImage(canvas, -Math.floor(x), -Math.floor(y));
                return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
            }""",
            self.spot(x, y),
        )
