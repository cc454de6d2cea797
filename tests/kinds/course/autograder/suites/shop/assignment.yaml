format: 1
title: A small shop
seed: a-seed-for-the-shop
given: [prices.csv]
packages: [pandas, scipy]
questions:
  orders: {title: The orders, file: shop.py, functions: [Orders], points: 30, forbid: [heapq, list.sort]}
  cheapest: {title: The cheapest prices, file: shop.py, points: 20}
  receipt: {title: The receipt, file: receipt.py, functions: [], points: 20}
  weighted: {title: The weighted prices, file: tables.py, points: 20}
  advice: {title: Your advice to the owner, manual: true, points: 10}
