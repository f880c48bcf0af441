"""A Nim player. To have it marked:  robonim judge player.py"""


def choose(pile: int) -> int:
    """Returns how many marbles to take from a pile of this size.

    A move takes from 1 to half the pile, rounded down. A lone marble may be taken.
    Whoever takes the last marble loses.
    """
    # Taking 1 is always legal, but it seldom wins. Put your own strategy here.
    return 1


pile = int(input())
print(choose(pile))
