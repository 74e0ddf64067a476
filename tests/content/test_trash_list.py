import recess


def changed(content, before):
    return {item.name: item.value for id, item in content.trash.items() if item != before.trash.get(id)}


def test_a_known_name_is_patched_and_a_new_one_added(write, content):
    mod = recess.load(write("3\n  40   1966 Ford Pinto \r\n\n3\tGLUE\n1 C++ Text", "trash.txt"))
    assert changed(mod, content) == {"1966 Ford Pinto": 40, "glue": 3, "c++ text": 1}
    assert mod.trash["glue"].eaten.iq == -2
    assert len(mod.level("yard.classic").trash) == 25
    assert mod.warnings == ()


def test_a_wrong_count_is_a_warning_with_both_numbers(write):
    (warning,) = recess.load(write("5\n1 sock\n2 shoe", "trash.txt")).warnings
    assert "says 5 items but the list has 2" in str(warning)


TWO_COLUMNS = "31 radio 7010 32 bent fork\n33 1966 Pinto 34 sock\n35 hat 36 bag\n"


def test_two_columns_are_split_at_the_last_number(write, content):
    mod = recess.load(write(TWO_COLUMNS, "trash.txt"))
    assert changed(mod, content) == {
        "radio 7010": 31,
        "bent fork": 32,
        "1966 Pinto": 33,
        "sock": 34,
        "hat": 35,
        "bag": 36,
    }
    assert "two columns" in str(mod.warnings[0])


def test_a_count_can_say_that_they_are_not_columns(write, content):
    assert changed(recess.load(write(f"3\n{TWO_COLUMNS}", "trash.txt")), content)["hat 36 bag"] == 35


def test_two_columns_with_one_more_item_below_are_not_misread_in_silence(write):
    (warning,) = recess.load(write(f"{TWO_COLUMNS}5 old sock", "trash.txt")).warnings
    assert "two items" in warning.message


def test_bad_lines_are_named(write, errors):
    lines = errors(write("1 sock\nshoe\n-2 hat", "trash.txt"))
    assert [line.split(" ")[0] for line in lines] == ["trash.txt:2:", "trash.txt:3:"]
