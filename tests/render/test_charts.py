"""A chart's room goes to its lines."""

import pytest

from render.canvas import Canvas
from render.charts import Frame, draw_chart


@pytest.mark.parametrize("scores", [(-1, 0, 120), (-14, 3, 31), (-3, -2, -1), (-1, -1, -1)])
def test_a_dip_below_nought_takes_only_its_own_room(scores):
    (line,) = draw_chart(Canvas(400), Frame(80, 20, 500, 300), [scores])
    heights = [y for _, y in line]
    assert max(heights) == 320 and min(heights) >= 20
