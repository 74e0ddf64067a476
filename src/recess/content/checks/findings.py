"""What a check finds, before it is known which file is to blame."""

from typing import NamedTuple

from recess.content.problems import KeyPath


class Finding(NamedTuple):
    path: KeyPath
    message: str
    warning: bool = False
