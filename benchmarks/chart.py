"""Draws the time per state of each game as SVG."""


def bar_chart(title: str, bars: list[tuple[str, float]]) -> str:
    left, width, row = 250, 340, 26
    height = 50 + row * len(bars)
    longest = max(value for _, value in bars)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 660 {height}" font-family="sans-serif"'
        ' font-size="13">',
        f'<rect width="660" height="{height}" fill="white"/>',
        f'<text x="12" y="24" font-weight="bold">{title}</text>',
    ]
    for place, (label, value) in enumerate(bars):
        top, length = 40 + row * place, round(width * value / longest)
        parts += [
            f'<text x="{left - 8}" y="{top + 14}" text-anchor="end">{label}</text>',
            f'<rect x="{left}" y="{top}" width="{length}" height="19" fill="#2f6f5e"/>',
            f'<text x="{left + length + 6}" y="{top + 14}">{value:.0f} ns</text>',
        ]
    return "\n".join(parts) + "\n</svg>\n"
