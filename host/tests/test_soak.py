"""A minute of `make soak`. The judge's own tests are in `soak/test_judge.py`."""

import pytest
from soak.run import STEPS, soak


@pytest.mark.long
def test_a_minute_of_every_kind_of_step_destroys_nothing_and_converges(tmp_path):
    outcome = soak(seed=0, seconds=60, folder=tmp_path)
    assert not outcome.faults, outcome.report
    assert set(outcome.taken) == set(STEPS)
