"""What the reader has to be told about one sort of rule."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from jewel_table.rules.language.grammar import Grammar
from jewel_table.rules.language.lexicon import Lexicon, Word
from jewel_table.rules.language.remarks import Remark, remark_words, remarks_in
from jewel_table.rules.language.tokens import Token
from jewel_table.rules.logic import ALWAYS, Node, Sides


class Language(ABC):
    """The rules about cards, or about the items of one domain."""

    name: str
    family: str
    """Languages of one family share most of their grammar, and one set of fitted weights."""
    grammar: Grammar
    lexicon: Lexicon
    remark_grammar: Grammar
    remark_lexicon: Lexicon

    @abstractmethod
    def tokens(self, text: str) -> list[Token]: ...

    def remarks(self, tokens: Sequence[Token]) -> list[Remark]:
        return remarks_in(self.remark_grammar, remark_words(tokens, self.remark_lexicon, self.lexicon))

    @abstractmethod
    def rows(self, text: str, tokens: Sequence[Token]) -> list[list[Word]]:
        """The words: in several rows of one length, if the text leaves open what a word stands for."""

    @abstractmethod
    def meanings(self, parsed: Any, remarks: Sequence[Remark]) -> Iterable[Node]:
        """Those of a phrase of the category Rule. There are several if it leaves something open."""

    def variants(self, meaning: Node, text: str) -> Iterable[tuple[str, Node]]:
        """What else a guess may come to, going by words of the text that were left out. Each has a name."""
        return ()

    @abstractmethod
    def bears_out(self, remark: Remark, meaning: Node) -> bool: ...

    @abstractmethod
    def denoted(self, category: str, parsed: Any) -> Hashable:
        """Something that is equal for two phrases just if one can explain the other. None if it has none."""

    @abstractmethod
    def extent(self, category: str, parsed: Any) -> int:
        """A bit for each card or item that a phrase picks out. 0 if it is not that sort of phrase."""

    @abstractmethod
    def verdicts(self, meaning: Node, along: Node = ALWAYS) -> Sides:
        """On many items, or on many cards in lines that `along` grows."""

    @abstractmethod
    def is_idle(self, meaning: Node) -> bool:
        """Whether it allows everything, or nothing."""

    @abstractmethod
    def alike(self, one: Node, other: Node) -> bool: ...

    @abstractmethod
    def sentence(self, meaning: Node) -> str: ...
