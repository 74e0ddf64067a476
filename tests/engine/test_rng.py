from recess.engine.rng import Rng


def test_the_generator_is_splitmix64_for_good():
    """Its published first outputs for the state 0. Saves and shared seeds depend on this."""
    rng = Rng(0)
    assert [rng.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_streams_differ_by_seed_and_by_purpose():
    assert len({Rng.stream(seed, purpose).state for seed in (1, 2) for purpose in ("rules", "bot")}) == 4


def test_a_sample_has_no_repeats():
    assert sorted(Rng(1).sample(range(9), 9)) == list(range(9))
