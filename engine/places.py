"""Places at a table where some seats cannot win."""

from collections.abc import Collection, Sequence


def ranked(by_the_rules: Sequence[int], unplaced: Collection[int]) -> list[int]:
    """The unplaced seats are last, and the others close up.

    >>> ranked([1, 2, 2, 4], unplaced={0})
    [4, 1, 1, 3]
    """
    others = [place for seat, place in enumerate(by_the_rules) if seat not in unplaced]
    return [
        len(by_the_rules) if seat in unplaced else 1 + sum(each < place for each in others)
        for seat, place in enumerate(by_the_rules)
    ]
