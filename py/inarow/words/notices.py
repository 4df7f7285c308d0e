"""What the page has to tell the player, beyond the game itself."""

from enum import Enum, auto

from inarow.words.catalogue import gettext as _
from inarow.words.catalogue import ngettext


class Topic(Enum):
    LINK_OPENED = auto()
    GAME_REPLACED = auto()
    LINK_REFUSED = auto()
    LINK_OLDER = auto()
    LINK_DIFFERS = auto()
    CLOCKS_OFF = auto()
    NOW_PRACTICE = auto()
    NO_LIBRARY = auto()
    NOT_READ = auto()
    NOT_EXPORTED = auto()
    NOT_RESTORED = auto()
    KEPT_BOTH = auto()
    WHY_PERSIST = auto()
    WILL_BE_CLEARED = auto()
    TOO_LARGE_TO_MERGE = auto()
    STUDY_EXTENDED = auto()
    GAME_DAMAGED = auto()
    GAME_DELETED = auto()
    RESULT_DELETED = auto()
    GAME_GONE = auto()
    STUDY_DAMAGED = auto()
    STUDY_DELETED = auto()
    STUDY_GONE = auto()
    MOVE_DELETED = auto()
    MERGED = auto()
    NOT_MERGED = auto()
    GAME_CUT = auto()
    COLLECTION_DAMAGED = auto()
    COLLECTION_DELETED = auto()
    BOT_DELETED = auto()
    MISTAKE_DROPPED = auto()
    TODAYS_REVIEW = auto()
    CLASS_DELETED = auto()
    TOURNAMENT_REPLACED = auto()
    BOT_REFUSED = auto()
    BOT_GAME = auto()
    NO_EDITOR = auto()
    NO_LANGUAGE = auto()
    NOT_DOWNLOADED = auto()
    PARTLY_READ = auto()
    RESTORED = auto()
    BACKUP_DAMAGED = auto()
    BACKUP_NEWER = auto()
    BACKUP_HAS_KEYS = auto()
    STORAGE_BLOCKED = auto()
    STORAGE_FULL = auto()
    SAVE_SET_ASIDE = auto()
    SAVE_UNREADABLE = auto()
    SAVE_NEWER = auto()
    UPDATE_READY = auto()
    NO_UPDATE = auto()
    COMPUTER_STOPPED = auto()


class Offer(Enum):
    """What a notice's button does."""

    GO_BACK = auto()
    BACK_TO_BOTS = auto()
    UPDATE = auto()
    RETRY = auto()
    OPEN = auto()
    KEEP_BOTH = auto()
    UNDO = auto()
    BACK_UP = auto()
    FINISH = auto()


def notice(topic: Topic, cause: str = "") -> str:
    return {
        Topic.LINK_OPENED: _("Link opened. Your own game is kept."),
        Topic.GAME_REPLACED: _("This is a new game. The one before it is kept."),
        Topic.LINK_REFUSED: _("This link cannot be opened. {cause}"),
        Topic.LINK_OLDER: _("That is an older link. This is the game as it stands now."),
        Topic.LINK_DIFFERS: _(
            "That link does not follow from the game that you sent, so yours is unchanged."
        ),
        Topic.CLOCKS_OFF: _("The loss on time is taken back, and the clocks are off."),
        Topic.NOW_PRACTICE: _("This game is now practice, and does not count in the score."),
        Topic.NO_LIBRARY: _(
            "Inarow cannot keep its list of games and studies: storage is blocked or full."
        ),
        Topic.NOT_READ: _("What you have saved cannot be read just now. It has not been erased."),
        Topic.NOT_EXPORTED: _("No backup was made, because what you have saved cannot be read."),
        Topic.NOT_RESTORED: _(
            "The backup was not restored: storage is blocked or full. Nothing has been changed."
        ),
        Topic.KEPT_BOTH: _("This was also changed in another tab. Both versions are kept."),
        Topic.WHY_PERSIST: _(
            "If the browser asks about storage, allow it, so that your games are never cleared."
        ),
        Topic.WILL_BE_CLEARED: _(
            "This browser erases your games and progress after a week away. "
            "Add Inarow to your Home Screen or Dock and play there, or keep a backup."
        ),
        Topic.TOO_LARGE_TO_MERGE: _("These cannot be merged: together they have too many moves."),
        Topic.STUDY_EXTENDED: _("The comments and variations were added to this game’s study."),
        Topic.GAME_DAMAGED: _("That game is damaged and cannot be opened. It has not been erased."),
        Topic.GAME_DELETED: _("Game deleted."),
        Topic.RESULT_DELETED: _("Game deleted. Your score and rating now leave it out."),
        Topic.GAME_GONE: _("That game has been deleted."),
        Topic.STUDY_DAMAGED: _(
            "That study is damaged and cannot be opened. It has not been erased."
        ),
        Topic.STUDY_DELETED: _("Study deleted."),
        Topic.STUDY_GONE: _("That study has been deleted."),
        Topic.MOVE_DELETED: _("Deleted {cause} and all that followed it."),
        Topic.MERGED: _("Merged. {cause}"),
        Topic.NOT_MERGED: _("These cannot be merged: their boards or starting positions differ."),
        Topic.GAME_CUT: _("{cause} The game is shown up to there."),
        Topic.COLLECTION_DAMAGED: _(
            "That collection is damaged and cannot be opened. It has not been erased."
        ),
        Topic.COLLECTION_DELETED: _("Collection deleted."),
        Topic.BOT_DELETED: _("Bot deleted."),
        Topic.MISTAKE_DROPPED: _("You will not be asked about that mistake again."),
        Topic.CLASS_DELETED: _("Class deleted."),
        Topic.TOURNAMENT_REPLACED: _("The earlier results were replaced."),
        Topic.BOT_REFUSED: "{cause}",
        Topic.TODAYS_REVIEW: _("The last part of today’s practice."),
        Topic.BOT_GAME: _("A bot’s game."),
        Topic.NOT_DOWNLOADED: _(
            "That part of Inarow could not be downloaded. Check your connection, then try again."
        ),
        Topic.NO_LANGUAGE: _(
            "The language could not be downloaded. Check your connection, then reload the page."
        ),
        Topic.NO_EDITOR: _("The editor did not load. Check your connection, then reload the page."),
        Topic.PARTLY_READ: _("{cause} Everything else is here."),
        Topic.RESTORED: _("Backup restored. {cause}"),
        Topic.BACKUP_DAMAGED: _("That backup is damaged or cut short. Nothing has been changed."),
        Topic.BACKUP_NEWER: _("That backup is from a newer version. Nothing has been changed."),
        Topic.BACKUP_HAS_KEYS: _(
            "This backup holds the keys of your live games. "
            "Whoever has it can read them and play as you."
        ),
        Topic.STORAGE_BLOCKED: _("You can play, but Inarow cannot save: storage is blocked."),
        Topic.STORAGE_FULL: _("You can play, but Inarow cannot save: storage is full."),
        Topic.SAVE_SET_ASIDE: _(
            "Some saved data is damaged and cannot be read. It has been set aside, not erased."
        ),
        Topic.SAVE_UNREADABLE: _(
            "You can play, but Inarow cannot save: your saved game is damaged, "
            "and there is no room to set it aside."
        ),
        Topic.SAVE_NEWER: _(
            "You can play, but Inarow cannot save: your saved game is from a newer version."
        ),
        Topic.UPDATE_READY: _("A new version is ready. Your game will be kept."),
        Topic.NO_UPDATE: _("No newer version could be found. Try again later, when online."),
        Topic.COMPUTER_STOPPED: _("The computer has stopped working. Your game is kept."),
    }[topic].format(cause=cause)


def offer_label(offer: Offer) -> str:
    return {
        Offer.GO_BACK: _("Go back"),
        Offer.BACK_TO_BOTS: _("Back to Bots"),
        Offer.UPDATE: _("Update"),
        Offer.RETRY: _("Retry"),
        Offer.OPEN: _("Open anyway"),
        Offer.KEEP_BOTH: _("Keep both"),
        Offer.UNDO: _("Undo"),
        Offer.BACK_UP: _("Back up"),
        Offer.FINISH: _("Finish"),
    }[offer]


def moves_added(count: int) -> str:
    text = ngettext("{count:,} move added.", "{count:,} moves added.", count)
    return text.format(count=count)


def version(number: str, build: str, python: str) -> str:
    text = _("Version {number}, build {build}, on Python {python}.")
    return text.format(number=number, build=build, python=python)
