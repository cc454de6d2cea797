"""The course's games. Each is imported only when it is asked for."""

from importlib import import_module
from typing import TYPE_CHECKING

# To add a game: one line here, and one under TYPE_CHECKING.
_MODULES = {
    "Backgammon": "backgammon",
    "ClosestNumber": "closest_number",
    "CoinRace": "coin_race",
    "DiceRace": "dice_race",
    "Game2048": "game2048",
    "Halving": "halving",
    "Pig": "pig",
    "Piglet": "pig",
    "TicTacToe": "tic_tac_toe",
    "five_vs_four": "lecture_trees",
    "five_vs_four_even": "lecture_trees",
    "three_bins": "lecture_trees",
    "two_ply": "lecture_trees",
}

if TYPE_CHECKING:
    from plylab.games.backgammon import Backgammon as Backgammon
    from plylab.games.closest_number import ClosestNumber as ClosestNumber
    from plylab.games.coin_race import CoinRace as CoinRace
    from plylab.games.dice_race import DiceRace as DiceRace
    from plylab.games.game2048 import Game2048 as Game2048
    from plylab.games.halving import Halving as Halving
    from plylab.games.lecture_trees import five_vs_four as five_vs_four
    from plylab.games.lecture_trees import five_vs_four_even as five_vs_four_even
    from plylab.games.lecture_trees import three_bins as three_bins
    from plylab.games.lecture_trees import two_ply as two_ply
    from plylab.games.pig import Pig as Pig
    from plylab.games.pig import Piglet as Piglet
    from plylab.games.tic_tac_toe import TicTacToe as TicTacToe
else:
    __all__ = sorted(_MODULES)

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(f"plylab.games has no {name!r}; it has {', '.join(__all__)}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)

    def __dir__():
        return __all__
