from pathlib import Path

from recess.views.menus.campaign import CampaignScreen
from recess.views.shell.window import RecessWindow
from recess.views.worlds import open_session


def continue_file(window: RecessWindow, file: Path) -> None:
    """A campaign's level opens over its map, which is where Back and Next level lead."""
    session = window.profile.open(file, resume=True)
    if session is None:
        return
    campaign = window.content.campaign_of(session.game.level)
    if campaign and not session.game.overrides:
        campaign_screen = CampaignScreen(window, campaign)
        window.push(campaign_screen)
        open_session(window, session, file=file, next_level=campaign_screen.next_level)
    else:
        open_session(window, session, file=file)


def replay_file(window: RecessWindow, file: Path) -> None:
    if session := window.profile.open(file, resume=False):
        open_session(window, session, replay=True)
