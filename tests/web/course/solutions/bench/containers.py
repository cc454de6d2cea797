"""A class."""


# BEGIN QUESTION stack
class Stack:
    def __init__(self):
        self.items = []

    def push(self, item):
        # BEGIN SOLUTION
        self.items.append(item)
        # END SOLUTION

    def pop(self):
        # BEGIN SOLUTION
        return self.items.pop()
        # END SOLUTION


# END QUESTION
