from dataclasses import dataclass


@dataclass(frozen=True)
class Fairness:
    """How a rule would do as a secret."""

    refusal: str = ""
    warnings: tuple[str, ...] = ()
