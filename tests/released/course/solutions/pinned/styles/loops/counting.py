def dozens(count):
    return len(range(12, count + 1, 12))
