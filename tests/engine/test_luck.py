from recess.engine.luck import Luck


def test_the_generator_is_splitmix64_for_good():
    """Its published first outputs for the state 0. Saves and shared seeds depend on this."""
    luck = Luck(0)
    assert [luck.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_streams_differ_by_seed_and_by_purpose():
    assert len({Luck.stream(seed, purpose).state for seed in (1, 2) for purpose in ("rules", "bot")}) == 4


def test_a_sample_has_no_repeats():
    assert sorted(Luck(1).sample(range(9), 9)) == list(range(9))
