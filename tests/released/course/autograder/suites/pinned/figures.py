def bars(numbers):
    shapes = "".join(
        f'<rect data-node="n{i}" x="{12 * i}" width="10" height="{abs(n)}"/>'
        for i, n in enumerate(numbers)
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 20">{shapes}</svg>'
