"""A bar chart for notebooks."""

from collections import Counter

_WIDTH, _HEIGHT = 640, 260
_LEFT, _RIGHT, _TOP, _BOTTOM = 30, 610, 36, 220
_MOST_BARS = 200
_MOST_TICKS = 10


def _round_step(span: int, most: int) -> int:
    """The least of 1, 2, 5, 10, 20, ... that cuts `span` into at most `most` parts."""
    steps = (digit * 10**power for power in range(len(str(span)) + 1) for digit in (1, 2, 5))
    return next(int(step) for step in steps if span <= step * most)


def histogram_svg(histogram: dict[int, int], title: str) -> str:
    span = max(histogram) - min(histogram) + 1
    step = _round_step(span, _MOST_BARS)
    bars: Counter[int] = Counter()
    for value, count in histogram.items():
        bars[value // step * step] += count
    first, end, tallest = min(bars), max(bars) + step, max(bars.values())
    scale = (_RIGHT - _LEFT) / (end - first)

    def text(x: float, y: float, words: object) -> str:
        return f'<text x="{x:.1f}" y="{y}" text-anchor="middle">{words}</text>'

    parts = [text(_WIDTH / 2, 22, title), text(_WIDTH / 2, _HEIGHT - 6, "3BV")]
    for value, count in bars.items():
        height = max(0.5, (_BOTTOM - _TOP) * count / tallest)
        values = f"{value}-{value + step - 1}" if step > 1 else value
        parts.append(
            f'<rect x="{_LEFT + (value - first + 0.05 * step) * scale:.2f}" y="{_BOTTOM - height:.2f}" '
            f'width="{0.9 * step * scale:.2f}" height="{height:.2f}" fill="#3b73b9">'
            f"<title>3BV {values}: {count:,}</title></rect>"
        )
    tick = _round_step(span, _MOST_TICKS)
    for value in range(first + -first % tick, end, tick):
        parts.append(text(_LEFT + (value - first + 0.5) * scale, _BOTTOM + 16, value))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{_HEIGHT}" font-size="13" '
        f'font-family="sans-serif"><rect width="100%" height="100%" fill="white"/>{"".join(parts)}</svg>'
    )
