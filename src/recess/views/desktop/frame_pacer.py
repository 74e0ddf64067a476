"""Which frames are worth drawing. Without a graphics card, drawing them all takes a whole core."""

FRAME_SECONDS = 1 / 60
_SECONDS_AWAKE = 5
_SLOWDOWN = 6
_LONGEST_WAIT_SECONDS = 1


class FramePacer:
    """Every frame while something happens, a sixth as many when nothing does, and none while the window is hidden."""

    def __init__(self) -> None:
        self.is_hidden = False
        self._has_focus = True
        self._awake_for: float = _SECONDS_AWAKE
        self._next_frame_in = 0.0

    def wake(self) -> None:
        """The player did something."""
        self._awake_for = _SECONDS_AWAKE

    def stay_awake(self) -> None:
        """The game did something, which matters only to a player who is watching."""
        if self._has_focus:
            self.wake()

    def focus_changed(self, has_focus: bool) -> None:
        self._has_focus = has_focus
        self._awake_for = _SECONDS_AWAKE if has_focus else 0

    def tick(self, seconds: float) -> None:
        self._awake_for -= seconds
        self._next_frame_in -= seconds

    def frame_is_due(self) -> bool:
        return not self.is_hidden and (self._awake_for > 0 or self._next_frame_in <= 0)

    def drew(self, seconds: float) -> None:
        """The wait grows with a frame's cost, so that a slow machine saves the same share as a fast one."""
        self._next_frame_in = min(_LONGEST_WAIT_SECONDS, _SLOWDOWN * max(seconds, FRAME_SECONDS))
