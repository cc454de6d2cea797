"""Read lines of an item and a number. Print each line's cost, and then the total."""

import csv
import sys

# BEGIN SOLUTION
with open("prices.csv") as file:
    prices = {row["item"]: int(row["price"]) for row in csv.DictReader(file)}
total = 0
for line in sys.stdin:
    item, number = line.split()
    if item not in prices:
        sys.exit(2)
    total += prices[item] * int(number)
    if "--total" not in sys.argv:
        print(item, prices[item] * int(number))
print("total", total)
# END SOLUTION
