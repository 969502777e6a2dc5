"""Cuts a box into cells."""

from scenes.kit.geometry import Box


def grid(box: Box, columns: int, rows: int, gap: float = 8) -> list[Box]:
    """Row by row."""
    return [cell for row in box.rows(rows, gap) for cell in row.columns(columns, gap)]


def centred_grid(box: Box, count: int, columns: int, w: float, h: float) -> list[Box]:
    """Cells of w by h in the middle of the box: in one row, or in two of about one length."""
    lengths = [count] if count <= columns else [count - count // 2, count // 2]
    rows = Box.around(box.center, box.w, len(lengths) * (h + 12) - 12).rows(len(lengths), 12)
    return [cell for row, n in zip(rows, lengths, strict=True) for cell in centred(row, n, w)]


def centred(box: Box, count: int, w: float, gap: float = 12) -> list[Box]:
    """Columns of this width, in the middle of the box."""
    return Box.around(box.center, count * (w + gap) - gap, box.h).columns(count, gap)
