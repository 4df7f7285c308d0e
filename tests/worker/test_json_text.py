import json

import pytest

from inarow.messages.json_text import MAX_DEPTH, load


@pytest.mark.parametrize("level", ["[", '{"a":', '["]]",', '["\\"]",[],'])
def test_deep_nesting_is_refused_before_it_is_parsed(level):
    with pytest.raises(ValueError, match="nested too deeply"):
        load(level * (MAX_DEPTH + 1))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_many_brackets_side_by_side_or_in_strings_are_no_nesting(encoding):
    data = [{"comment": '五\\"[{' * MAX_DEPTH}, *([[]] * MAX_DEPTH)]
    assert load(json.dumps(data, ensure_ascii=False).encode(encoding)) == data
