from inarow.cli.inbox import END_GRACE, Inbox


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def test_end_stops_a_running_search_after_the_grace():
    inbox = Inbox(clock := Clock())
    clock.now = 60
    inbox.listen(["end\r\n"])
    assert not inbox.stop_wanted()
    clock.now += END_GRACE
    assert inbox.stop_wanted()
    assert END_GRACE < 1


def test_each_search_that_is_queued_before_end_has_its_own_grace():
    inbox = Inbox(clock := Clock())
    inbox.listen(["TURN 1,1", "TURN 2,2", "END", "TURN 3,3"])
    passed_on = []
    for line in inbox:
        passed_on.append(line)
        assert not inbox.stop_wanted()
        clock.now += END_GRACE
        assert inbox.stop_wanted()
    assert passed_on == ["TURN 1,1", "TURN 2,2"]


def test_the_end_of_the_input_stops_no_search():
    inbox = Inbox(clock := Clock())
    inbox.listen(["BEGIN"])
    clock.now = 3600
    assert not inbox.stop_wanted()


def test_yxstop_stops_only_the_searches_before_it():
    inbox = Inbox(Clock())
    inbox.listen(["BEGIN", "yxstop", "TURN 1,1"])
    assert [inbox.stop_wanted() for _ in inbox] == [True, False, False]
