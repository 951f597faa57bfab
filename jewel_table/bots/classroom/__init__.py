"""The computer in a class game."""

from random import Random

from jewel_table.bots.base import Bots
from jewel_table.bots.classroom import judge, list_judge
from jewel_table.core.moves import Move
from jewel_table.games.classroom.view import ClassView
from jewel_table.rules.box import Subject


class ClassBots(Bots[ClassView]):
    """The judge of a rule or of a teacher's list. The teams are always people."""

    record_of = staticmethod(judge.record_of)

    def __init__(self, subject: Subject) -> None:
        self.subject = subject

    def move(self, view: ClassView, random: Random) -> Move | None:
        if not (view.secret and view.sealed):
            return None
        if listed := list_judge.settled(view):
            return listed
        # With no meaning that this version can use, what is not on the list goes to the teacher.
        secret = self.secret_of(view)
        return judge.move(view, secret, random) if secret else list_judge.move(view, random)

    def warning(self, view: ClassView, move: Move) -> str:
        return judge.warning(view, secret, move) if (secret := self.secret_of(view)) else ""
