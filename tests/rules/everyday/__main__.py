import sys

from tests.rules.everyday import outcomes, shares

results = list(outcomes(sys.argv[1]))
for what, well, line in sorted(results, key=lambda each: each[0]):
    if not well:
        print(f"Not among the {what}: {line}")
for what, (well, tried) in shares(results).items():
    print(f"{what}: {well} of {tried} ({well / tried:.1%})")
