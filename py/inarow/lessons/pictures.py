"""The small diagram of each lesson, which shows its idea on the path.

The rows go from the top down. `x` and `o` are stones, and a capital is the move to notice. `*` is
the point of a fork, `!` is a bad move, `?` is a choice, and `.` is empty.
"""

from typing import Final

PICTURES: Final = {
    "win": "o.X .xo x..",
    "block": "ooX .x. ...",
    "fork": "x.X .o. o.x",
    "stopfork": "x.* .oO *.x",
    "neverlose": "xox xoo oxX",
    "fourinarow": "...X .oxo .xo. x...",
    "five": "....X .o.x. .oxo. .x.o. x....",
    "four": "...... ..o... oxxxX. ...o.. .o.... ......",
    "openfour": "...... ...o.. .xxxX. ..o.o. ...... ......",
    "openthree": "..... ..x.. .oooX ...x. .....",
    "gappedthree": "...... ....o. ..xX.. ..ox.. .o.... ......",
    "whichend": "...o. ..xo. ?ooo? .xx.. .....",
    "doublethree": "..... .Xxx. .xo.. .x.o. .....",
    "fourthree": "..... oxxxX ..ox. ..xo. .....",
    "doublefour": "oxxxX ....x ..o.x ....x ....o",
    "shape": "..... ..X.. .xox. ..o.. .....",
    "fours": "oxxXo ...x. ...x. .xxX. ...o.",
    "threats": "...*. .xXx. .xox. ..o.. .....",
    "savefours": "..... ..o.. oxxx! ...o. .....",
    "forkpoint": "..... .Xoo. .ox.. .o.x. .....",
    "counterattack": "..... ...x. oooX. ...x. .....",
    "stopfours": "xoooX ....o ..x.o ...o. .....",
    "defendwithfour": ".o... .x... .Xooo .x... .x...",
    "initiative": "..o.. oxxxo ..x.. ..X.. .....",
    "countingtwos": "..... .x.X. ..o.. .x.o. .....",
    "crossinglines": "..... ..*.. .xox. xo.ox .....",
    "quietmove": "*.... .xo.. .oX.. ..xo. ..*..",
    "roomtogrow": "..... oxx.o .x... .X... .....",
    "defendingaswhite": "..x.. ..x.. xxO.. ...o. .....",
    "whentostop": "xx!.. ..o.. ..o.. ooX.. .....",
    "longwin": "o.x.* .xxxo oxXo. .xo.. .o...",
    "wholegame": "..... ...o. ..x.x .o... ..?..",
    "swap2": "..... .x... ..?.. .o.x. .....",
    "exactlyfive": "...... ..o... xxx!xx ...oo. ...... ......",
    "fouls": "..... ..x.. .x!x. ..x.. .....",
    "falsethree": "..... ..x.. oxXx. ..x.. .....",
    "forcingafoul": "o.... .ox.. .x!x. ..xo. ....O",
}
