"""The handout's pictures."""

from constraints import AUSTRALIA, colouring

from .public.problems import MEETINGS, picture

australia, meetings = colouring(AUSTRALIA), MEETINGS


def graph(*arguments: object) -> str:
    return picture(arguments).svg
