from collections import Counter

from recess.components.colony import Hive, Larder, Squad, Throne
from recess.components.trait import ANT, BEE
from recess.content.definitions.colony import Colony
from recess.engine.board import Board
from recess.engine.luck import Luck
from recess.engine.snapshot import Json
from recess.systems.bodyguard_protection import BodyguardProtection
from recess.systems.drowning import Drowning
from recess.systems.eating import Eating
from recess.systems.exploding import Exploding
from recess.systems.flying import Flying
from recess.systems.harvesting import Harvesting
from recess.systems.healing import Healing
from recess.systems.inspiration import Inspiration
from recess.systems.leaf_throwing import LeafThrowing
from recess.systems.movement import Movement
from recess.systems.royalty import Breaching, Unmasking
from recess.systems.siege import send_waves, verdict
from recess.systems.splitting import Splitting
from recess.systems.statuses import cues
from recess.systems.stinging import Stinging
from recess.systems.striking import Striking
from recess.worlds.colony.orders import END, Orders
from recess.worlds.colony.state import colony_state
from recess.worlds.world import SceneWorld


class ColonyWorld(SceneWorld[Colony]):
    goal = "Beat every bee before one reaches the queen. Ants cost food, and harvesters bring in more."

    # Run for the ants and then for the bees, which is why an ability works on either side.
    systems = (
        Harvesting(),
        Unmasking(),
        Inspiration(),
        LeafThrowing(),
        Striking(),
        Eating(),
        Healing(),
        Stinging(),
        Flying(),
        Movement(),
        Drowning(),
        Breaching(),
        # These have no step of their own: they come in at a hit or a death.
        BodyguardProtection(),
        Exploding(),
        Splitting(),
    )

    def _board(self) -> Board:
        return self.level.board

    def _set_up(self, luck: Luck) -> None:
        squads = []
        for wave in sorted(self.level.waves, key=lambda wave: wave.turn):
            armor = wave.armor or self.content.bees[wave.bee].armor
            if wave.tunnel is None:
                sizes = dict(Counter(luck.below(len(self.level.rows)) for _ in range(wave.count)))
            else:
                sizes = {wave.tunnel: wave.count}
            squads += [Squad(wave.turn, tunnel, wave.bee, armor, sizes[tunnel]) for tunnel in sorted(sizes)]
        self.scene.provide(Larder(self.level.food), Throne(), Hive(tuple(squads)))

    def _moves(self) -> list[str]:
        return [*Orders(self.content, self.level, self.scene).legal(), END]

    def _play(self, move: str) -> None:
        words = move.lower().split()
        if words == [END]:
            self._end_turn()
        else:
            Orders(self.content, self.level, self.scene).carry_out(words)

    def _end_turn(self) -> None:
        scene = self.scene
        for side in (ANT, BEE):
            for cue in cues(scene, side):
                self._run(cue)
                if scene[Throne].breached:
                    break
        if (arrival := send_waves(scene)).steps:
            self._run(arrival)
        scene.clock.turn += 1
        scene.clock.outcome = verdict(scene)

    def _state(self) -> Json:
        return colony_state(self.content, self.level, self.scene)
