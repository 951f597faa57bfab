"""Measures the puzzles: python -m tests.bots.set_puzzles journey|pool

`journey` writes each par into journey.toml. `pool` writes pool.tsv afresh, which changes the puzzle of every
day, so after a release add rows for free play instead. It keeps each opening that is still fair. Those about
things are model-written, since the computer cannot tell a typical jewel from an odd one.
"""

import re
import sys
from collections import defaultdict
from random import Random

from jewel_table.bots.analysis import par
from jewel_table.core.cards import Card
from jewel_table.core.moves import ANYTHING
from jewel_table.core.resources import resource
from jewel_table.rules import box
from jewel_table.rules.cards.rule import CardRule, fitting
from jewel_table.rules.puzzles import journey, pool
from jewel_table.rules.readback import fairness
from jewel_table.rules.stored import rule_of

WEEKS, LONGEST_DAILY = 53, 26
LEVELS = ("easy", "medium", "hard")


def meant(boxed):
    return rule_of(boxed.secret().meaning)


def is_fair(rule, opening):
    return _is_playable(rule, opening) and par.temptation(rule, opening).is_fair


def _is_playable(rule, opening):
    """There are plenty of examples of both kinds, and a line of cards never gets stuck."""
    found = fairness(rule)
    if not isinstance(rule, CardRule):
        return not (found.refusal or found.warnings) and all(
            rule.holds(text) is fits for text, fits in opening
        )
    if all(right for _, right in opening):
        return False
    line = [Card.parse(code) for code, right in opening if right]
    return bool(fitting(rule, line)) and not (
        found.refusal or any("stuck" in each for each in found.warnings)
    )


def measure_the_journey():
    file, pars = resource("puzzles", "journey.toml"), []
    for each in journey.puzzles():
        rule = meant(each.rule)
        spent, tempts = par.costs(rule, each.opening), par.temptation(rule, each.opening)
        pars.append(par.eased(rule, spent))
        print(each.puzzle.key, pars[-1], spent, f"luck {tempts.luck:.2f}", "" if tempts.is_fair else "UNFAIR")
    text = re.sub(r"(?m)^par = \d+", lambda _: f"par = {pars.pop(0)}", file.read_text(encoding="utf-8"))
    file.write_text(text, encoding="utf-8")


def fair_rows():
    taken, written = (
        {meant(each.rule) for each in journey.puzzles()},
        {row.rule: row.opening for row in pool.entries()},
    )
    for boxed in box.by_wording().values():
        if (rule := meant(boxed)) not in taken:
            taken.add(rule)
            opening = written.get(boxed)
            if boxed.domain != "things" and not (opening and is_fair(rule, opening)):
                opening = par.opening_for(rule)
            if opening and is_fair(rule, opening) and None not in (spent := par.costs(rule, opening)):
                yield pool.Entry("", boxed, opening, par.eased(rule, spent))
            else:
                print("left out:", boxed.wording, flush=True)


def by_weekday(rows):
    """By the level that people would give a rule, and within that by how its par stands in its topic."""
    pars = defaultdict(list)
    for row in rows:
        pars[row.rule.domain].append(row.par)

    def hardness(row):
        own = pars[row.rule.domain]
        # A rule about cards takes people longer than one about notes of the same level.
        longer = 0.5 * (row.rule.domain == ANYTHING)
        slog = row.par > LONGEST_DAILY
        standing = sum((other < row.par) + (other <= row.par) for other in own) / (2 * len(own))
        return slog, LEVELS.index(row.rule.level) + longer + standing

    random = Random(0)
    ranked = sorted(random.sample(rows, len(rows)), key=hardness)
    # The very hardest are left for those who ask for them.
    for place, weekday in enumerate(pool.WEEKDAYS):
        own = ranked[place * WEEKS : (place + 1) * WEEKS]
        yield from (row._replace(weekday=weekday) for row in random.sample(own, len(own)))
    yield from ranked[len(pool.WEEKDAYS) * WEEKS :]


def write_the_pool():
    lines = ["day\tabout\tpar\trule\topening"]
    for row in by_weekday(list(fair_rows())):
        opening = " | ".join("not " * (not fits) + text for text, fits in row.opening)
        about = "cards" if row.rule.domain == ANYTHING else row.rule.domain
        lines.append(f"{row.weekday}\t{about}\t{row.par}\t{row.rule.wording}\t{opening}")
    resource("puzzles", "pool.tsv").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    {"journey": measure_the_journey, "pool": write_the_pool}[sys.argv[1]]()
