"""Read a fruit's name, and print its price from prices.txt."""

# BEGIN QUESTION price
# BEGIN SOLUTION
with open("prices.txt") as file:
    print(dict(line.split() for line in file)[input()])
# END SOLUTION
# END QUESTION
