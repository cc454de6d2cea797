def double(number):
    return number + number


def total(numbers):
    so_far = 0
    while numbers:
        so_far += 2 * numbers.pop()
    return so_far
