format: 1
title: Probability
seed: bc4f1c7d3635136ea5cce3219a9c7bfa
questions:
  event:
    title: The probability of an event
    file: probability.py
    functions: [event_probability]
    points: 10
  mean:
    title: The mean
    file: probability.py
    functions: [mean]
    points: 10
  median:
    title: The median
    file: probability.py
    functions: [median]
    points: 15
  mode:
    title: The mode
    file: probability.py
    functions: [mode]
    points: 10
  dice:
    title: Sums of dice
    file: probability.py
    functions: [add_independent, dice_sum]
    points: 25
  linearity:
    title: Linearity of expectation
    file: probability.py
    functions: [linear_mean]
    points: 10
    builds_on: [mean]
  choice:
    title: Choosing by expected value
    file: probability.py
    functions: [best_choice]
    points: 20
    builds_on: [mean]
