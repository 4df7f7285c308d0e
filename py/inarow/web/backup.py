"""Export everything, as a download."""

from inarow.app.controller import App
from inarow.app.files import backups
from inarow.web import downloads


def export(app: App) -> None:
    def download(text: str) -> None:
        downloads.download(downloads.blob_of(text, "application/json"), "inarow-backup.json")

    backups.export(app, download)
