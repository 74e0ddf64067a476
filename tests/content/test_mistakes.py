import pytest

from recess.testing import load_mod

COLONY = "[colony.a]\nwaves = 'test'\n"
YARD = "[yard.a]\nclassmates = ['ralph']\n"
MOUNTAIN = "[mountain.a]\nscales = 'B'\n"

MISTAKES = [
    ("[ant.a]\ncost = 1\narmour = 2", '3: ant.a: unknown key "armour"; did you mean "armor"?'),
    ("[ant.a]\ncost = 1\n[ant.a.strikes]\n\ndamge = 2", '5: ant.a: unknown key "damge"; did you mean "damage"?'),
    ("\n[ants.a]\ncost = 1", '2: unknown kind "ants"; did you mean "ant"?'),
    ("[ant]\ncost = 1", '2: "cost" must be under a header with an id'),
    ("cost = 1", '1: the key "cost" stands above the first table'),
    ("[[ant]]\ncost = 1", "1: ant must be a table in single brackets"),
    ("[ant.a]\ncost = 'cheap'", '2: ant.a: cost must be a whole number, not "cheap"'),
    ("[ant.a]\ncost = true", "2: ant.a: cost must be a whole number, not true"),
    ("[ant.a]\ncost = 1.5", "2: ant.a: cost must be a whole number, not 1.5"),
    ("[ant.a]\ncost = 1000001", "2: ant.a: cost must be at most 1,000,000"),
    ("[ant.a]\ncost = 1\nCost = 2", '2: ant.a: "cost" is given twice'),
    ("#\n[ant.a]\narmor = 1", '2: ant.a: "cost" is missing'),
    ("[ant.thrwer]\narmor = 2", 'Or did you mean to patch "thrower"?'),
    ("[ant.wall]\narmor = {}", "2: ant.wall: armor has empty braces"),
    ("[ant.a]\ncost = { add = 1 }", "2: ant.a: cost has no earlier value to change"),
    ("[ant.wall]\ncost = { plus = 1 }", '2: ant.wall: unknown key "plus"'),
    ("[ant.wall]\ncost = { times = nan }", "2: ant.wall: times in cost must be a number"),
    ("[ant.wall]\nwatersafe = 'yes'", '2: ant.wall: watersafe must be true or false, not "yes"'),
    ("[ant.wall]\nstrikes = 2", "2: ant.wall: strikes must be a table"),
    ("[ant.wall]\nstrikes.reach = [3, 1]", "2: ant.wall: reach must give the nearer end first"),
    ("[ant.wall]\nstrikes.reach = 3", "2: ant.wall: reach must be [near, far]"),
    ("[ant.wall]\nstrikes.pick = 'weak'", '2: ant.wall: pick cannot be "weak"; did you mean "weakest"?'),
    ("[ant.wall]\nstrikes.pick = 'nearest'", 'pick cannot be "nearest"; did you mean "first" or "random"?'),
    ("[ant.wall]\non.x.when = 'end-of-turn'", 'when cannot be "end-of-turn"; did you mean "turn-ends"?'),
    ("[ant.wall]\non.x.when = []", "2: ant.wall: when is empty"),
    ("[ant.wall]\non.x = { when = 'hurt', damage = 'half' }", 'a whole number, "same" or "excess", not "half"'),
    ("[bee.bee]\nflies = 'backward'", "flies must be a table such as { backward = ... }"),
    ("[ant.wall]\nstrikes.needs.of = 'streak'", 'of cannot be "streak"'),
    ("[ant.wall]\nlook.hat = 'crwn'", '2: ant.wall: unknown hat "crwn"; did you mean "crown"?'),
    ("[ant.wall]\nlook.color = 'bleu'", 'did you mean "blue"?'),
    ("[bee.a]\nharvests = true", '2: bee.a: "harvests" cannot work on this bee; it is a key of: ant'),
    ("[ant.wall]\nattack = true", '2: ant.wall: unknown key "attack"'),
    ("[ant.wall]\nflies = true", '2: ant.wall: "flies" cannot work on this ant'),
    ("[bee.a]\nsplits = { into = 'a', count = 1 }", "2: bee.a: splits for ever"),
    ("[ant.a]\nlike = 'trower'", '2: ant.a: unknown ant "trower"; did you mean "thrower"?'),
    ("[ant.a]\nlike = 'b'\n[ant.b]\nlike = 'a'", "4: ant.b: like goes in a circle (a -> b -> a)"),
    ("[ant.thrower]\nlike = 'queen'", "2: ant.thrower: like goes in a circle"),
    ("[ant.a]\nlike = 3", "2: ant.a: like must be an id in quotes"),
    ("[trash.glue]\nname = \u201csock\u201d", "2: not valid TOML at column 8: invalid value; curly quotes"),
    ("[ant.wall]\nwatersafe = True", "write true and false in lower case"),
    ("```toml\n[bee.a]\n```", "1: not valid TOML at column 1: invalid statement; a line of backticks"),
    (f"[mod]\nhides = {['*'] * 1001}", "2: mod: hides is longer than the limit of 1,000"),
    ("[ant.a]\nlike = thrower", "text needs quotes"),
    ("[ant.a]\ncost = 1\ncost = 2", "3: this key or table is given twice"),
    ("a = " + "[" * 5000, "1: brackets or keys are nested too deeply"),
    ("[classmate.a]\niq = [70, 50]", "2: classmate.a: iq must give the lower number first"),
    ("[classmate.ralph]\nsays = { remove = ['Hi'] }", "2: classmate.ralph: what says removes is not in that list"),
    ("[mod]\nnmae = 'x'", '2: mod: unknown key "nmae"; did you mean "name"?'),
    ("[colony.a]\nwaves = [\n{ turn = 1 },\n{ turn = 2, tunnel = 3 },\n]", "4: colony.a: there is no tunnel 3"),
    ("[[colony.a.waves]]\nturn = 1\n[[colony.a.waves]]\nturn = 2\nbee = 'wsap'", '5: colony.a: unknown bee "wsap"'),
    ("[colony.a]\nwaves = 'a'", "2: colony.a: waves goes in a circle"),
    ("[colony.a]\nwaves = [{ turn = 1, count = 12501, bee = 'swarm' }]", "2: colony.a: 50,004 bees"),
    (COLONY + "length = 129", "3: colony.a: length must be at most 128"),
    (COLONY + 'map = """\n...\n\n..\n"""', "6: colony.a: the map is ragged"),
    (COLONY + "map = '.x.'", '3: colony.a: the map has an unknown letter "x"'),
    (COLONY + "placed = [{ ant = 'wall', place = 8 }]", "3: colony.a: wall cannot be placed: that is off the board"),
    (
        COLONY + "moat = 1\nplaced = [{ ant = 'wall', place = 1 }]",
        "4: colony.a: wall cannot be placed: that place is water",
    ),
    (COLONY + "placed = [{ ant = 'wall', place = 1 }, { ant = 'fire', place = 1 }]", "fire cannot be placed"),
    (COLONY + "hand = ['fire']\nprompts = [{ say = '', deploy = { ant = 'wall', place = 0 } }]", "does not offer it"),
    (COLONY + "prompts = [{ say = 'a' }, { say = 'b' }]", "3: colony.a: this prompt is never shown"),
    (COLONY + "hand = []", "3: colony.a: hand is empty"),
    (COLONY + "challenge = {}", "3: colony.a: challenge asks for nothing"),
    (COLONY + "endless.bees = []", "3: colony.a: bees is empty"),
    ("[campaign.a]\nlevels = ['colony.ful']", '2: campaign.a: unknown level "colony.ful"; did you mean "colony.full"?'),
    ("[campaign.a]\nlevels = ['colony.endless']", "2: campaign.a: colony.endless is endless"),
    (YARD + "map = 'HS.C'", "3: yard.a: the map has no door"),
    (YARD + "map = 'HDCC'", "3: yard.a: the map has 2 C for 1 classmates"),
    (YARD + "map = 'DH.C'", "3: yard.a: the classmate in column 3 cannot reach the teacher"),
    (YARD + "map = 'HDCST'", "3: yard.a: no classmate can reach the trash in column 4"),
    (YARD + "size = 5", "yard.a: building must be smaller than the size"),
    (YARD + "litter = 100", "3: yard.a: there is no room outside"),
    (YARD + "trash = []", "3: yard.a: trash is empty"),
    (YARD + "legend = { T = 'glue' }", '3: yard.a: "T" cannot be in the legend'),
    (MOUNTAIN + "rooms = { A = ['B', 'C'], C = ['B'] }", '3: mountain.a: not a tree: "B" is below "A" and again'),
    (MOUNTAIN + "rooms = { A = ['B'], B = ['A'] }", "3: mountain.a: not a tree: there is no top room"),
    (MOUNTAIN + "rooms = { A = ['B'], C = ['D'], D = ['C'] }", '3: mountain.a: not a tree: "C" hangs on a loop'),
    (MOUNTAIN + "rooms = { A = ['Cave'], cave = ['B'] }", 'did you mean "Cave"?'),
    (MOUNTAIN + "rooms = { A = ['C'] }", '2: mountain.a: scales names the unknown room "B"'),
    (MOUNTAIN + "rooms = { A = ['B'] }\nwumpuses = ['B']", '4: mountain.a: a Wumpus cannot be in "B"'),
]


@pytest.mark.parametrize(("toml", "message"), MISTAKES, ids=[message[:50] for _, message in MISTAKES])
def test_a_mistake_is_reported_once_with_its_line(write, errors, toml, message):
    (line,) = errors(write(toml))
    assert line.startswith("mod.toml:")
    assert message in line


def test_all_mistakes_come_at_once(write, errors):
    first = write("[ant.a]\ncost = -1\narmour = 2\n[trash.b]\nvalue = 'lots'", "a.toml")
    lines = errors(first, write("[", "b.toml"), first.with_name("c.toml"))
    assert [line.split(" ")[0] for line in lines] == ["a.toml:2:", "a.toml:3:", "a.toml:5:", "b.toml:1:", "c.toml:"]


def test_slips_and_an_unknown_parent_do_not_hide_what_follows(write, errors):
    lines = errors(write("[ant.a]\nwatersafe = True\nname = \u201cA\u201d\nlike = 'throwr'\ncost = -1\narmour = 3"))
    assert [line.split(":")[1] for line in lines] == ["2", "3", "4", "5", "6"]


def test_a_parent_s_mistake_is_not_repeated_for_its_children(write, errors):
    assert len(errors(write("[ant.thrower]\narmor = 0"))) == 1


def test_like_may_be_50_deep_and_no_more(write, errors):
    def chain(depth):
        return "[ant.a0]\ncost = 1\n" + "".join(f"[ant.a{n + 1}]\nlike = 'a{n}'\n" for n in reversed(range(depth)))

    assert load_mod(chain(50)).ants["a50"].cost == 1
    assert "limit of 50" in errors(write(chain(51)))[0]


def test_too_many_definitions_and_too_large_a_file_are_refused(write, errors):
    assert "limit of 20,000 definitions" in errors(write("".join(f"[bee.b{n}]\n" for n in range(20_001))))[0]
    assert "limit of 5 MB" in errors(write("#" * (5 * 2**20 + 1)))[0]


def test_terminal_codes_in_a_message_are_spelt_out(write, errors):
    assert 'unknown key "\\x1b[2J"' in errors(write('[bee.a]\n"\\u001b[2J" = 1'))[0]


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        (COLONY + "map = '..'\nmoat = 2", "moat has no effect beside a map"),
        ("[colony.sandbox]\ntunnels = 2", "tunnels has no effect beside a map"),
        (MOUNTAIN + "rooms = { A = ['W'], W = ['B'] }\nwumpuses = ['W']", "nobody can win"),
        ("[ant.queen]\nexplodes = true", "explodes has no effect: the true queen"),
        ("[trash.glue]\ncarried.iq = 1", "carried has no effect"),
        ("[ant.queen]\ninspires.reach = [0, 0]", "inspires has no effect"),
        ("[ant.ninja]\nstrikes.reach = [200, 300]", "no tunnel is longer"),
        ("[ant.ninja]\nstrikes.damage = 0", "no damage and gives no status"),
        ("[colony.ninjas]\nants = { remove = ['wall'] }", "is not in that list"),
        (YARD + "trash = ['glue', 'glue']", "listed twice counts once"),
        ("# empty", "defines nothing"),
    ],
)
def test_what_loads_but_cannot_be_meant_is_a_warning(toml, message):
    (warning,) = load_mod(toml).warnings
    assert message in str(warning)
