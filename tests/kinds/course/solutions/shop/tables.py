"""Tables of the shop's prices, which are in prices.csv."""

import pandas as pd
from scipy.special import softmax


def weighted(limit):
    """The rows that cost at most `limit`, with a column `weight`: the softmax of the prices."""
    # BEGIN SOLUTION
    table = pd.read_csv("prices.csv")
    kept = table[table["price"] <= limit]
    return kept.assign(weight=softmax(kept["price"].to_numpy()))
    # END SOLUTION
