"""The last step of setting a kiosk up: the venue's own page, and the button that opens the kiosk."""

from collections.abc import Callable

from ...storage.kiosk.kiosk_files import KioskFiles
from ..context import AppContext
from ..navigation.screen import DialogLayer
from ..prompts.fields import FieldsView
from ..view import NoFields, slot
from . import operator_fields
from .operator_fields import OperatorContext


class VenueView(DialogLayer[NoFields]):
    qml = "kiosk/VenueSheet.qml"
    fields: FieldsView

    def __init__(self, app: AppContext, files: KioskFiles, open_kiosk: Callable[[], None]) -> None:
        super().__init__()
        self._context = OperatorContext(files, app, self.refresh)
        self._open_kiosk = open_kiosk
        self.fields = FieldsView(self)

    def refresh(self) -> None:
        self.fields.offer(operator_fields.venue(self._context))

    @slot
    def open_kiosk(self) -> None:
        self._open_kiosk()
