"""Small pictures, and how their colours are compared after lossy compression."""

import pytest

RED = pytest.approx((255, 0, 0), abs=12)
BLUE = pytest.approx((0, 0, 255), abs=12)


def svg(more=""):
    """A red square."""
    square = '<rect width="9" height="9" fill="red"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{square}{more}</svg>'
