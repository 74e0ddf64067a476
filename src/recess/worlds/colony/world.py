from collections import Counter

from recess.components.colony.flies import Flies
from recess.components.colony.resources import Hand, Hive, Larder, Onslaught, Squad, Tally, Throne
from recess.components.common.layers import ANT, BEE
from recess.content.definitions.colony import ANY_TUNNEL, Colony
from recess.engine.board import Board
from recess.engine.rng import Rng
from recess.engine.scene import Rules
from recess.engine.snapshot import Json
from recess.systems.bodyguard_protection import BodyguardProtection
from recess.systems.colony.deployment import enlist
from recess.systems.colony.drowning import Drowning
from recess.systems.colony.eating import Eating
from recess.systems.colony.endless import plan_waves
from recess.systems.colony.exploding import Exploding
from recess.systems.colony.flying import Flying
from recess.systems.colony.harvesting import Harvesting
from recess.systems.colony.healing import Healing
from recess.systems.colony.inspiration import Inspiration
from recess.systems.colony.royalty import Breaching, Unmasking
from recess.systems.colony.siege import send_waves, verdict
from recess.systems.colony.splitting import Splitting
from recess.systems.colony.statuses import take_turn
from recess.systems.colony.stinging import Stinging
from recess.systems.colony.striking import Striking
from recess.systems.leaf_throwing import LeafThrowing
from recess.systems.movement import Movement
from recess.worlds.colony.orders import END, Orders, parse
from recess.worlds.colony.state import colony_state
from recess.worlds.world import SceneWorld


class ColonyWorld(SceneWorld[Colony]):
    goal = "Beat every bee before one reaches the queen. Point at any ant or bee to see what it does."

    # Run for the ants and then for the bees, which is why an ability works on either side.
    rules = Rules(
        Harvesting(),
        Unmasking(),
        Inspiration(),
        LeafThrowing(),
        Striking(),
        Eating(),
        Healing(),
        Stinging(),
        Flying(),
        Movement(Flies),
        Drowning(),
        Breaching(),
        # These have no step of their own: they come in at a hit or a death.
        BodyguardProtection(),
        Exploding(),
        Splitting(),
    )

    def _board(self) -> Board:
        return self.level.board

    def _set_up(self, rng: Rng) -> None:
        squads = []
        for wave in self.level.timetable:
            if wave.tunnel == ANY_TUNNEL:
                sizes = Counter([rng.below(len(self.level.rows)) for _ in range(wave.size)])
                squads += [Squad(wave.turn, tunnel, wave.kind, wave.armor, sizes[tunnel]) for tunnel in sorted(sizes)]
            else:
                squads.append(wave)
        scene, level = self.scene, self.level
        scene.provide(Larder(level.food if level.hand is None else 0), Throne(), Hive(tuple(squads)), Tally())
        if level.hand is not None:
            scene.provide(Hand(dict(Counter(level.hand))))
        if endless := level.endless:
            first = squads[-1].turn + endless.every if squads else endless.every
            scene.provide(Onslaught(endless.bees, endless.every, endless.growth, endless.armor, first))
            plan_waves(scene, len(level.rows))
        for ant in level.placed:
            enlist(scene, ant.ant, ant.tunnel * scene.board.width + ant.place, self.content.blueprint(ANT, ant.ant))

    def _moves(self) -> list[str]:
        return [*Orders(self.content, self.level, self.scene).legal(), END]

    def _play(self, move: str) -> None:
        scene = self.scene
        if move != END and (order := parse(move, len(self.level.rows), scene.board.width)):
            Orders(self.content, self.level, scene).carry_out(*order)
            return
        take_turn(scene, ANT)
        take_turn(scene, BEE)
        send_waves(scene)
        scene.clock.turn += 1
        if Onslaught in scene:
            plan_waves(scene, len(self.level.rows))
        scene[Tally].this_turn = ()
        scene.clock.outcome = verdict(scene)

    def _state(self) -> Json:
        return colony_state(self.content, self.level, self.scene)
