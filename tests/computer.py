"""The computer's part in whichever game a view is of."""

from jewel_table.bots.registry import BOTS
from jewel_table.games import SAVED_GAMES


class _ByView:
    def __getattr__(self, name):
        def ask(seen, *more):
            view = next(iter(seen.values())) if isinstance(seen, dict) else seen
            [key] = [key for key, game in SAVED_GAMES.items() if type(view.setup) is game.setup_type]
            return getattr(BOTS[key], name)(seen, *more)

        return ask


advice = judge = players = _ByView()
record_of = judge.record_of
