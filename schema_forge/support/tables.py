"""Tables in Markdown."""

from collections.abc import Iterable, Sequence

from planners.text import one_line


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A table with no final newline, its columns padded so that it reads in a terminal too."""
    cells = [[one_line(str(cell)).replace("|", "\\|") for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in cells)
