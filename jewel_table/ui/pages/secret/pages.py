"""The page on which a round's secret is chosen: behind a curtain, or unseen if a class is looking."""

from collections.abc import Callable
from functools import partial

from jewel_table.ui.games.registry import game_ui
from jewel_table.ui.pages.secret.curtain import Curtain
from jewel_table.ui.pages.secret.unseen import UnseenPage
from jewel_table.ui.play.sitting import Sitting
from jewel_table.ui.projector.audience import Audience
from jewel_table.ui.runtime.commands import Command
from jewel_table.ui.widgets.shell import Shell


class SecretPages:
    """Shows whichever page a secret can safely be chosen on, given who is looking."""

    def __init__(
        self,
        shell: Shell,
        audience: Audience,
        sitting: Sitting,
        done: Command,
        back: Callable[[], Command | None],
    ) -> None:
        """`back` gives the way back from the choice, if there is one just now."""
        self._shell, self._audience, self._sitting = shell, audience, sitting
        self._done, self._back = done, back
        self.curtain: Curtain | None = None
        """It is kept while a class is looking, so that a half-written rule is not lost."""
        self._unseen: tuple[UnseenPage, bool] | None = None
        """With whether it was made for a shared screen."""

    @property
    def showing(self) -> bool:
        return self._shell.page in (self.curtain, self._unseen and self._unseen[0])

    def show(self, writing: bool = False) -> None:
        shell, sitting, shared = self._shell, self._sitting, self._audience.shared
        if shared or (game_ui(sitting.match.game).with_a_class and not writing):
            if self._unseen != (shell.page, shared):
                write = None if shared else partial(self.show, True)
                self._unseen = UnseenPage(shell, sitting, self._back(), write), shared
                shell.show_page(self._unseen[0])
            return
        if not self.curtain:
            back = self._done if writing else self._back()
            self.curtain = Curtain(sitting, self._done, back, partial(self._audience.answer, True))
        shell.show_page(self.curtain)
        if writing:
            self.curtain.lift()

    def drop(self) -> None:
        """Forget both pages. The window destroys the one that is showing when the next page comes."""
        if self.curtain and self.curtain is not self._shell.page:
            self.curtain.deleteLater()
        self.curtain = self._unseen = None
