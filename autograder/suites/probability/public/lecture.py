"""The lecture's distributions."""

from typing import Any

Distribution = dict[Any, float]

DIE: Distribution = dict.fromkeys(range(1, 7), 1 / 6)
TWO_DICE: Distribution = {total: (6 - abs(total - 7)) / 36 for total in range(2, 13)}
DRIVE: Distribution = {20: 0.8, 40: 0.15, 60: 0.05}
BLACKJACK: dict[str, Distribution] = {"hit": {100: 20 / 52, -100: 32 / 52}, "stand": {0: 1.0}}
WHEEL: dict[str, Distribution] = {"pass": {0: 1.0}, "play": {8: 0.3, -2: 0.7}}
