from pathlib import Path

from recess.views.menus.campaign import CampaignScreen
from recess.views.shell.window import RecessWindow
from recess.views.worlds import open_session


def open_file(window: RecessWindow, file: Path, *, replay: bool = False) -> None:
    """A campaign's level opens over its map, which is where Back and Next level lead."""
    if session := window.profile.open(file, resume=not replay):
        campaign = None if replay else window.content.campaign_of(session.game.level)
        if campaign and not session.game.overrides:
            window.push(CampaignScreen(window, campaign))
        open_session(window, session, file, replay=replay)
