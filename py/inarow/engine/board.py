"""The engine's board. For every free cell it keeps what each colour would make by playing there.

Colours are 0 for Black and 1 for White. A taken cell has four dead shapes, so it threatens nothing.
"""

from array import array
from functools import cache
from random import Random

from inarow.engine import cells, ordering, patterns, shapes, threats
from inarow.engine.cells import COLOURS, cell_of
from inarow.game import Colour, Rule, Rules
from inarow.game.points import Stones

FREE = 0  # A stone is its colour plus one.
OFF_BOARD = 3

# The layout of a cell is copied so that the compiled modules have it as C constants.
COLUMN_BITS = cells.COLUMN_BITS
STRIDE = cells.STRIDE
COLUMN_MASK = STRIDE - 1
CELL_BITS = cells.CELL_BITS
CELL_COUNT = cells.CELL_COUNT
CELL_MASK = CELL_COUNT - 1

# A *slot* is `colour << CELL_BITS | cell`.
_WHITE_SLOT = 1 << CELL_BITS
_SLOT_COUNT = 2 * CELL_COUNT
_TURN_KEY = _SLOT_COUNT  # The Zobrist key for the side to move follows those of the slots.

# A cell's *keys* are `white_key << KEY_BITS | black_key`. The layout of a key is in `threats`.
KEY_BITS = threats.KEY_BITS
KEY_MASK = (1 << KEY_BITS) - 1
SHAPE_MASK = (1 << threats.SHAPE_BITS) - 1
_BOTH_SHAPES_MASK = SHAPE_MASK << KEY_BITS | SHAPE_MASK
_EACH_SHAPE_FIVE = 0x5555_5555
_EACH_SHAPE_ONE = 0x1111_1111

_THREAT_BITS = 4  # Threats are counted at index `colour << _THREAT_BITS | threat`.
_THREAT_MASK = (1 << _THREAT_BITS) - 1
# A cell's *counted threats* are `white_threat << _THREAT_BITS | black_threat`. From the low bits
# up, a change of them is logged as the cell, the threats before and the threats after.
_BEFORE_SHIFT = CELL_BITS
_AFTER_THREATS_SHIFT = _BEFORE_SHIFT + 2 * _THREAT_BITS

# The log has this many entries for each cell at most: four on the empty board, one when it is
# taken, and one for each pair of cells that see each other.
_ENTRIES_A_CELL = 5 + 4 * shapes.SIGHT
_PATTERN_REACH = patterns.REACH
_DIRECTION_BITS = 2

# Each line of the board is one 64-bit word, with a point at bit `place * shapes.POINT_BITS`. From
# the low bits up, a stone's surroundings are the view before it, its own point, and the view after.
_LINES_PER_DIRECTION = 2 * STRIDE
_VIEW_MASK = (1 << shapes.VIEW_BITS) - 1
_AFTER_SHIFT = shapes.VIEW_BITS + shapes.POINT_BITS
_SURROUNDINGS_MASK = (1 << _AFTER_SHIFT + shapes.VIEW_BITS) - 1
_LAST_BIT = 63
_HALF_BITS = patterns.REACH * shapes.POINT_BITS  # A pattern sees this much of either view.
_HALF_MASK = (1 << _HALF_BITS) - 1


@cache
def _zobrist_keys() -> "array[int]":
    """Return a Zobrist key for each slot, and one more for the side to move."""
    random = Random(1)
    return array("q", [random.getrandbits(63) for _ in range(_SLOT_COUNT + 1)])


class Position:
    def __init__(self, rules: Rules, stones: Stones, turn: Colour) -> None:
        self.rules = rules
        self.renju = rules.rule is Rule.RENJU
        self.caro = rules.rule.is_caro
        self.turn = 0
        self.hash = 0
        self.nodes = 0  # A node is a move tried. Every search is measured and limited in nodes.
        self.node_limit = 0
        self.steps = array("i", [1, STRIDE, 1 + STRIDE, 1 - STRIDE])
        self.cells = array("i", [cell_of(point) for point in rules.points()])
        self.area = self.free = rules.area
        self.board = array("H", [OFF_BOARD]) * CELL_COUNT
        self._load_tables(rules)

        self._lines = array("Q", [0xFFFF_FFFF_FFFF_FFFF]) * (4 * _LINES_PER_DIRECTION)
        self.keys = array("I", [0]) * CELL_COUNT
        self._counts = array("i", [0]) * (2 << _THREAT_BITS)
        # These are indexed by how many cells a move left free. They hold its cell, a number that
        # no other move has had, and the lengths of both logs after it.
        self._played = array("i", [0]) * CELL_COUNT
        self.move_ids = array("q", [0]) * CELL_COUNT
        self.log_lengths = array("i", [0]) * CELL_COUNT
        self._threat_log_lengths = array("i", [0]) * CELL_COUNT
        self._last_move_id = 0
        # An *entry* of the log is a cell's new keys, with the number of the cell's entry before it.
        # Entry 0 stands for no entry. The empty board is logged as if it were a move. An entry also
        # has the line that changed, as `surroundings << _DIRECTION_BITS | direction`.
        entries = self.area * _ENTRIES_A_CELL + 2
        self.logged_cells = array("i", [0]) * entries
        self.logged_keys = array("I", [0]) * entries
        self._logged_lines = array("I", [0]) * entries
        self.earlier_entries = array("i", [0]) * entries
        self.latest_entries = array("i", [0]) * CELL_COUNT
        self._threat_log = array("i", [0]) * entries
        # The cells where a colour makes at least a four are listed from its first slot on.
        self.fours = array("i", [0]) * _SLOT_COUNT
        self.four_count = array("i", [0, 0])
        self._place_in_fours = array("H", [0]) * _SLOT_COUNT

        self._clear()
        for point, colour in stones.items():
            self._place(cell_of(point), COLOURS.index(colour))
        if turn is Colour.WHITE:
            self.pass_turn()

    def play(self, cell: int) -> None:
        self.nodes += 1
        self._place(cell, self.turn)
        self.pass_turn()

    def undo(self, cell: int) -> None:
        self.pass_turn()
        self._lift(cell, self.turn)

    def pass_turn(self) -> None:
        self.turn ^= 1
        self.hash ^= self._zobrist_keys[_TURN_KEY]

    def hash_after(self, cell: int) -> int:
        slot = self.turn << CELL_BITS | cell
        return self.hash ^ self._zobrist_keys[slot] ^ self._zobrist_keys[_TURN_KEY]

    def spent(self) -> bool:
        """Whether the node limit is reached. A search's result is meaningless from then on."""
        return self.nodes >= self.node_limit

    def recent(self, ago: int) -> int:
        """Return the cell of the stone placed `ago` stones before the last, or 0."""
        return self._played[self.free + ago]

    def ordering_score(self, cell: int) -> int:
        """Return a move's ordering score for the side to move, from its shapes alone."""
        own, theirs = self.turn, self.turn ^ 1
        making = self._making[own * self._per_colour + self._combination(own, cell)]
        return making + self._blocking[theirs * self._per_colour + self._combination(theirs, cell)]

    def is_candidate(self, cell: int) -> bool:
        """Whether this is a candidate move: a stone of either colour makes at least a two here."""
        return self.has_two(self.keys[cell])

    def has_two(self, keys: int) -> bool:
        """Whether any shape in these keys is at least a two."""
        # A shape above 2 has its top bit set, or sets it when 5 is added.
        return (keys | keys + _EACH_SHAPE_FIVE) >> threats.SHAPE_BITS - 1 & _EACH_SHAPE_ONE != 0

    def list_candidates(self, into: "array[int]", top: int) -> int:
        """Write the candidate moves into `into` from index `top`, and return the new top."""
        for index in range(self.area):
            into[top] = cell = self.cells[index]
            top += self.is_candidate(cell)
        return top

    def shape(self, colour: int, cell: int, direction: int) -> int:
        return self._key(colour, cell) >> direction * threats.SHAPE_BITS & SHAPE_MASK

    def threat(self, colour: int, cell: int) -> int:
        return self._threats[colour << KEY_BITS | self._key(colour, cell)]

    def count(self, colour: int, threat: int) -> int:
        """Count the cells that give `colour` this threat, which is at least a double three."""
        return self._counts[colour << _THREAT_BITS | threat]

    def find(self, colour: int, threat: int) -> int:
        """Return a cell where `colour` may make this threat (at least a four), or 0."""
        if not self.count(colour, threat):
            return 0
        if self.renju and colour == 0 and threat != threats.FIVE:
            # Checking for a foul reorders `fours`, so scan the board instead.
            for index in range(self.area):
                cell = self.cells[index]
                if self.threat(colour, cell) == threat and not self.is_foul(colour, cell):
                    return cell
            return 0
        for index in range(self.four_count[colour]):
            cell = self.fours[colour << CELL_BITS | index]
            if self.threat(colour, cell) == threat:
                return cell
        return 0

    def five(self, colour: int) -> int:
        """Return a cell where `colour` would make five, or 0."""
        return self.find(colour, threats.FIVE)

    def legal_cells(self) -> list[int]:
        free = [cell for cell in self.cells if self.board[cell] == FREE]
        return [cell for cell in free if not self.is_foul(self.turn, cell)]

    def threat_if_blocked(self, colour: int, cell: int, direction: int, distance: int) -> int:
        """Return the threat at `cell` if the other colour had a stone `distance` steps away."""
        line = self._lines[self._line_of(cell, direction)]
        place = self._place_on_line(cell, direction)
        stone = 2 - colour
        line |= stone << ((place + distance) * shapes.POINT_BITS)
        keys = self.keys[cell] ^ self._flips_at(cell, direction, line, place)
        return self._threats[colour << KEY_BITS | keys >> colour * KEY_BITS & KEY_MASK]

    def far_block(self, five: int) -> int:
        """Return the cell beyond a half-blocked five that stops it in Caro, or 0."""
        if not self.caro:
            return 0
        for direction in range(4):
            if self.shape(self.turn ^ 1, five, direction) == shapes.FIVE:
                one = self.end_of_run(five, self.steps[direction], self.turn ^ 1)
                other = self.end_of_run(five, -self.steps[direction], self.turn ^ 1)
                if one - other != 6 * self.steps[direction]:
                    return 0  # Where an overline wins, it wins even between two blocks.
                if self.board[one] == self.turn + 1 and self.board[other] == FREE:
                    return other
                if self.board[other] == self.turn + 1 and self.board[one] == FREE:
                    return one
        return 0

    def end_of_run(self, cell: int, step: int, colour: int) -> int:
        """Return the first cell beyond `cell`, by this step, that has no stone of `colour`."""
        cell += step
        while self.board[cell] == colour + 1:
            cell += step
        return cell

    def open_threes(self, colour: int, cell: int) -> int:
        """Return a bit for each direction in which a stone here looks like an open three."""
        directions = 0
        for direction in range(4):
            if shapes.OPEN_THREE <= self.shape(colour, cell, direction) <= shapes.WIDE_THREE:
                directions |= 1 << direction
        return directions

    def is_foul(self, colour: int, cell: int) -> bool:
        if colour or not self.renju:
            return False
        threat = self.threat(0, cell)
        if threat < threats.DOUBLE_THREE or threat == threats.FIVE:
            return threat == threats.FOUL
        directions = self.open_threes(0, cell)
        if not directions & (directions - 1):
            return False
        real_threes = 0
        self._place(cell, 0)
        for direction in range(4):
            if directions >> direction & 1 and (
                self._opens_four(cell, direction, 1) or self._opens_four(cell, direction, -1)
            ):
                real_threes += 1
        self._lift(cell, 0)
        return real_threes > 1

    def _opens_four(self, cell: int, direction: int, sense: int) -> bool:
        end = self.end_of_run(cell, sense * self.steps[direction], 0)
        return (
            self.shape(0, end, direction) == shapes.OPEN_FOUR
            and self.threat(0, end) != threats.FIVE
            and not self.is_foul(0, end)
        )

    def _load_tables(self, rules: Rules) -> None:
        table = shapes.shape_table(rules.rule, rules.in_a_row)
        self.reach = table.reach
        self._before, self._after, self._shapes = table.before, table.after, table.shapes
        self._combination_of = threats.combination_table()
        self._zobrist_keys = _zobrist_keys()
        # Black's entries come first and White's after, since in Renju they differ.
        self._per_colour = len(threats.combinations())
        self._threats = threats.threat_table(self.renju, threats.NONE)
        self._counted_threats = threats.threat_table(self.renju, threats.DOUBLE_THREE)
        self._making, self._blocking = [
            ordering.score_table(scale, self.renju) + ordering.score_table(scale, False)
            for scale in (ordering.MAKING, ordering.BLOCKING)
        ]

    def _key(self, colour: int, cell: int) -> int:
        return self.keys[cell] >> colour * KEY_BITS & KEY_MASK

    def _combination(self, colour: int, cell: int) -> int:
        return self._combination_of[self._key(colour, cell)]

    def _clear(self) -> None:
        for index in range(self.area):
            self._flip(self.cells[index], OFF_BOARD)
        for index in range(4 * self.area):
            cell, direction = self.cells[index // 4], index % 4
            line = self._lines[self._line_of(cell, direction)]
            self._log(1 + index, cell, direction, line, self._place_on_line(cell, direction))
        self.log_lengths[self.area + 1], self.log_lengths[self.area] = 1, 1 + 4 * self.area
        self._apply_changes()

    def _place(self, cell: int, colour: int) -> None:
        self._flip(cell, colour + 1)
        self.hash ^= self._zobrist_keys[colour << CELL_BITS | cell]
        self.free -= 1
        self._played[self.free] = cell
        self._log_changes(cell)
        self._apply_changes()

    def _log_changes(self, cell: int) -> None:
        """Log the new stone's cell, and each free cell whose shapes or patterns it may change.

        There is no branch, since one would often be mispredicted.
        """
        count = self.log_lengths[self.free + 1]
        self.logged_cells[count], self.logged_keys[count] = cell, self.keys[cell]
        count += 1
        for direction in range(4):
            line = self._lines[self._line_of(cell, direction)]
            place = self._place_on_line(cell, direction)
            step = self.steps[direction]
            for distance in range(-self.reach, self.reach + 1):
                other = cell + distance * step
                flips = self._log(count, other, direction, line, place + distance)
                is_near = (distance >= -_PATTERN_REACH) & (distance <= _PATTERN_REACH)
                count += (is_near | (flips != 0)) & (self.board[other] == FREE)
        self.log_lengths[self.free] = count

    def _log(self, entry: int, cell: int, direction: int, line: int, place: int) -> int:
        """Begin an entry, for now with only the bits of the keys that flip. Return those bits."""
        flips = self._flips_at(cell, direction, line, place)
        self.logged_cells[entry], self.logged_keys[entry] = cell, flips
        self._logged_lines[entry] = self._surroundings(line, place) << _DIRECTION_BITS | direction
        return flips

    def logged_direction(self, entry: int) -> int:
        return self._logged_lines[entry] & (1 << _DIRECTION_BITS) - 1

    def logged_view(self, entry: int) -> int:
        """Return the points of an entry's line, as `patterns` packs them."""
        surroundings = self._logged_lines[entry] >> _DIRECTION_BITS
        before, after = surroundings >> shapes.VIEW_BITS - _HALF_BITS, surroundings >> _AFTER_SHIFT
        return (after & _HALF_MASK) << _HALF_BITS | before & _HALF_MASK

    def _apply_changes(self) -> None:
        """Flip the bits that were logged, complete their entries, and count the threats."""
        self._last_move_id += 1
        self.move_ids[self.free] = self._last_move_id
        first = count = self._threat_log_lengths[self.free + 1]
        for entry in range(self.log_lengths[self.free + 1], self.log_lengths[self.free]):
            cell = self.logged_cells[entry]
            old_keys, new_keys = self.keys[cell], self.keys[cell] ^ self.logged_keys[entry]
            self.keys[cell] = self.logged_keys[entry] = new_keys
            self.earlier_entries[entry] = self.latest_entries[cell]
            self.latest_entries[cell] = entry
            before, after = self._counted(old_keys), self._counted(new_keys)
            self._threat_log[count] = after << _AFTER_THREATS_SHIFT | before << _BEFORE_SHIFT | cell
            count += before != after
        self._threat_log_lengths[self.free] = count
        for index in range(first, count):
            change = self._threat_log[index]
            self._recount(
                change & CELL_MASK, change >> _BEFORE_SHIFT, change >> _AFTER_THREATS_SHIFT
            )

    def _lift(self, cell: int, colour: int) -> None:
        self._flip(cell, colour + 1)
        self.hash ^= self._zobrist_keys[colour << CELL_BITS | cell]
        free = self.free
        for entry in range(self.log_lengths[free + 1], self.log_lengths[free]):
            changed, earlier = self.logged_cells[entry], self.earlier_entries[entry]
            self.keys[changed], self.latest_entries[changed] = self.logged_keys[earlier], earlier
        for index in range(self._threat_log_lengths[free + 1], self._threat_log_lengths[free]):
            change = self._threat_log[index]
            self._recount(
                change & CELL_MASK, change >> _AFTER_THREATS_SHIFT, change >> _BEFORE_SHIFT
            )
        self.free += 1

    def _flip(self, cell: int, content: int) -> None:
        """Put `content` on a free cell, or take it off again."""
        self.board[cell] ^= content
        for direction in range(4):
            shift = self._place_on_line(cell, direction) * shapes.POINT_BITS
            self._lines[self._line_of(cell, direction)] ^= content << shift

    def _line_of(self, cell: int, direction: int) -> int:
        column, row = cell & COLUMN_MASK, cell >> COLUMN_BITS
        if direction < 2:
            return _LINES_PER_DIRECTION + column if direction else row
        if direction == 2:
            return 2 * _LINES_PER_DIRECTION + COLUMN_MASK + column - row
        return 3 * _LINES_PER_DIRECTION + column + row

    def _place_on_line(self, cell: int, direction: int) -> int:
        return cell >> COLUMN_BITS if direction == 1 else cell & COLUMN_MASK

    def _surroundings(self, line: int, place: int) -> int:
        return line >> ((place - shapes.SIGHT) * shapes.POINT_BITS & _LAST_BIT) & _SURROUNDINGS_MASK

    def _flips_at(self, cell: int, direction: int, line: int, place: int) -> int:
        """Return the bits of the cell's keys that differ from its shapes on this line.

        The result has no meaning for a cell that is not free.
        """
        view = self._surroundings(line, place)
        indices = self._before[view & _VIEW_MASK] + self._after[view >> _AFTER_SHIFT & _VIEW_MASK]
        both = self._shapes[indices >> KEY_BITS] << KEY_BITS | self._shapes[indices & KEY_MASK]
        shift = direction * threats.SHAPE_BITS
        return (both ^ self.keys[cell] >> shift & _BOTH_SHAPES_MASK) << shift

    def _counted(self, keys: int) -> int:
        white = self._counted_threats[1 << KEY_BITS | keys >> KEY_BITS]
        return white << _THREAT_BITS | self._counted_threats[keys & KEY_MASK]

    def _recount(self, cell: int, before: int, after: int) -> None:
        for colour in range(2):
            shift = colour * _THREAT_BITS
            was, now = before >> shift & _THREAT_MASK, after >> shift & _THREAT_MASK
            self._recount_slot(colour << CELL_BITS | cell, was, now)

    def _recount_slot(self, slot: int, was: int, now: int) -> None:
        colour, first = slot >> CELL_BITS, slot & _WHITE_SLOT
        self._counts[colour << _THREAT_BITS | was] -= 1
        self._counts[colour << _THREAT_BITS | now] += 1
        if was < threats.FOUR <= now:
            self._place_in_fours[slot] = self.four_count[colour]
            self.fours[first | self.four_count[colour]] = slot & CELL_MASK
            self.four_count[colour] += 1
        elif now < threats.FOUR <= was:
            self.four_count[colour] -= 1
            last = self.fours[first | self.four_count[colour]]
            self.fours[first | self._place_in_fours[slot]] = last
            self._place_in_fours[first | last] = self._place_in_fours[slot]
