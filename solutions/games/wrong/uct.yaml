- id: log-of-own-visits
  question: uct
  hint: >-
    Your bonus takes the logarithm of the child's own visits. Whose visits belong inside it?
  edits:
    - in: uct_score
      find: "math.log(parent_visits)"
      replace: "math.log(visits)"

- id: visits-exchanged
  question: uct
  hint: >-
    N and n have changed places in your bonus. Should a child that is visited more get a larger
    bonus, or a smaller one?
  edits:
    - in: uct_score
      find: "math.log(parent_visits) / visits"
      replace: "math.log(visits) / parent_visits"

- id: mean-over-parent
  question: uct
  hint: >-
    You divide the total reward by the parent's visits. How many simulations made up that total?
  edits:
    - in: uct_score
      find: "total_reward / visits"
      replace: "total_reward / parent_visits"

- id: total-for-mean
  question: uct
  hint: >-
    Your first term is the total reward. Should a child gain just by being visited often?
  edits:
    - in: uct_score
      find: "total_reward / visits"
      replace: "total_reward"

- id: c-inside-root
  question: uct
  hint: >-
    Your c is under the square root. What should doubling c do to the bonus?
  edits:
    - in: uct_score
      find: "c * math.sqrt(math.log(parent_visits) / visits)"
      replace: "math.sqrt(c * math.log(parent_visits) / visits)"

- id: c-applied-twice
  question: uct
  hint: >-
    Your bonus is too large by a factor of sqrt(2). If c defaults to sqrt(2), does a 2 belong
    under the root as well?
  edits:
    - in: uct_score
      find: "sqrt(math.log"
      replace: "sqrt(2 * math.log"

- id: c-ignored
  question: uct
  hint: >-
    Your score is the same whatever c is given. Where does your formula get its constant from?
  edits:
    - in: uct_score
      find: "+ c *"
      replace: "+ SQRT_2 *"

- id: log-base-2
  question: uct
  hint: >-
    Your logarithm has base 2. Which one does ln stand for?
  edits:
    - in: uct_score
      find: "math.log("
      replace: "math.log2("

- id: log-base-10
  question: uct
  hint: >-
    Your logarithm has base 10. Which one does ln stand for?
  edits:
    - in: uct_score
      find: "math.log("
      replace: "math.log10("

- id: no-root
  question: uct
  hint: >-
    Your bonus has no square root. What does the formula do to ln N / n?
  edits:
    - in: uct_score
      find: "math.sqrt("
      replace: "("

- id: unvisited-divides-by-zero
  question: uct
  hint: >-
    A child without visits goes into the formula, which then divides by zero. What should its
    score be?
  edits:
    - in: uct_score
      find: |2
            if visits == 0:
                return math.inf
      replace: ""

- id: unvisited-scores-zero
  question: uct
  hint: >-
    A child without visits scores 0, so it may never be tried. What score puts it first?
  edits:
    - in: uct_score
      find: "return math.inf"
      replace: "return 0.0"

- id: parent-visits-from-children
  question: uct
  hint: >-
    You work out N from the children's visits. The lecture's A and B have 25 visits, yet N is
    20: where should N come from?
  edits:
    - in: uct_select
      find: "    best_action, best_score = None"
      replace: |2-
            parent_visits = sum(visits for _, visits in children.values())
            best_action, best_score = None

- id: c-not-passed-on
  question: uct
  hint: >-
    Your scores are right, but your choice always uses the default c. Does `uct_select` pass its
    c to `uct_score`?
  edits:
    - in: uct_select
      find: "parent_visits, c)"
      replace: "parent_visits)"

- id: best-starts-at-zero
  question: uct
  hint: >-
    Your best score so far starts too high, at 0 or near it. What do you choose when every score
    is negative?
  edits:
    - in: uct_select
      find: "None, -math.inf"
      replace: "None, 0"

- id: compares-actions
  question: uct
  hint: >-
    When two moves tie, your code then compares the actions themselves, and actions may have no
    order. Can you compare by value alone?
  edits:
    - in: uct_select
      find: "if score > best_score:"
      replace: "if best_action is None or (score, action) > (best_score, best_action):"

- id: returns-score
  question: uct
  hint: >-
    You return the best score. What does the caller need to know?
  edits:
    - in: uct_select
      find: "return best_action"
      replace: "return best_score"

- id: no-bonus
  question: uct
  at_most: 0.25
  hint: >-
    Your score is only the mean reward. Which term makes UCT try a move that it knows little
    about?
  edits:
    - in: uct_score
      find: " + c * math.sqrt(math.log(parent_visits) / visits)"
      replace: ""
