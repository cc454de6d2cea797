format: 1
title: A small shop
seed: a-seed-for-the-shop
questions:
  orders: {title: The queue of orders, file: shop.py, functions: [Orders], points: 30}
  cheapest: {title: The cheapest prices, file: shop.py, points: 20}
  receipt: {title: The receipt, file: receipt.py, functions: [], points: 20}
