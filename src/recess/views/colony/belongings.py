"""The trash that works by being owned, which lies at the queen's feet."""

from recess.content.catalog import Content
from recess.content.words.patches import explained
from recess.state.colony import ColonyState
from recess.views.colony.layout import QUEEN_X, ColonyLayout
from recess.views.colony.poses import Pose
from recess.views.kit.camera import BoardCamera
from recess.views.kit.geometry import Box
from recess.views.kit.portraits import portrait
from recess.views.kit.ui import Ui

_SIZE = 40
_IN_A_ROW = 4


def belongings_poses(layout: ColonyLayout, state: ColonyState) -> dict[int, Pose]:
    """By id, in rows that are centred under the queen."""
    owned = state["owned"]
    poses = {}
    for index, trash in enumerate(owned):
        row, column = divmod(index, _IN_A_ROW)
        in_this_row = min(_IN_A_ROW, len(owned) - row * _IN_A_ROW)
        x = QUEEN_X + _SIZE * (column - (in_this_row - 1) / 2)
        y = layout.chamber_floor + _SIZE * (row + 0.75)
        poses[trash["id"]] = Pose(x, y, _SIZE, layout.chamber_floor, flies=False)
    return poses


def paint_belongings(ui: Ui, content: Content, layout: ColonyLayout, camera: BoardCamera, state: ColonyState) -> None:
    poses = belongings_poses(layout, state)
    with ui.canvas.through(camera):
        for trash in state["owned"]:
            pose = poses[trash["id"]]
            ui.canvas.picture(portrait(content, "trash", trash["kind"]), pose.x, pose.y, _SIZE)
    for trash in state["owned"]:
        pose = poses[trash["id"]]
        box = camera.box_on_screen(Box(pose.x - _SIZE / 2, pose.y - _SIZE / 2, _SIZE, _SIZE))
        if ui.readable(f"Owned {trash['id']}", box):
            definition = content.trash[trash["kind"]]
            ui.tip(box, definition.name, explained(content, definition))
