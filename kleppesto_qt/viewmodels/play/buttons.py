"""The buttons that send commands, and the few others that stand in more than one place."""

from ...engine import commands as c
from ...engine import game, plans
from ...texts import computers, refusals
from ..input.action import Button
from ..press_result import Remark
from .live_game import LiveGame
from .panel_state import Hint, Mode, OpenEstate

_FREE_OF_CHARGE = (c.Roll, c.EndTurn, c.Offer, c.Reject, c.Withdraw, c.Decline, c.Pass)


def why_not(live: LiveGame, command: c.Command) -> str:
    """Says why the rules refuse a command now, or gives nothing if they allow it."""
    refusal = game.refusal(live.state, command)
    return refusals.explain(live.phrases, live.state, command, refusal) if refusal else ""


def command_button(
    live: LiveGame, command: c.Command, text: str, caption: str = "", icon: str = "", then: Mode = None
) -> Button:
    """Makes the button that sends a command, and then puts the turn panel in the mode `then`."""
    return Button(
        command.name,
        text,
        lambda: live.send(command, then=then),
        caption,
        icon,
        why_not(live, command),
        guarded=not isinstance(command, c.Roll),
        money=not isinstance(command, _FREE_OF_CHARGE),
        suggested=type(live.session.computers.marked_move(command.player)) is type(command),
    )


def hint_button(live: LiveGame, player: int) -> Button:
    p = live.phrases

    def hint() -> Remark:
        advice = live.session.computers.advice(player)
        _set_up(live, player, advice.commands)
        live.panel.note_hint(Hint(player, live.state, advice))
        return Remark(computers.hint_text(p, live.state, advice))

    return Button("hint", p.tr("Hint"), hint)


def _set_up(live: LiveGame, player: int, commands: tuple[c.Command, ...]) -> None:
    """Fills in an advised trade or plan, for the player to confirm. A debtor's page has the plan already."""
    steps = [command for command in commands if isinstance(command, c.SquareCommand)]
    if commands and isinstance(commands[0], c.Offer):
        live.keep_draft(commands[0].proposal)
    elif steps and not live.state.bills:
        plan = plans.plan_of(player, steps)
        live.panel.show_estate(OpenEstate(player, plan, steps[-1].square, raising_cash=not plan.buildings))


def undo_button(live: LiveGame, player: int) -> Button:
    p = live.phrases
    reason = ""
    if live.session.undoer != player:
        reason = p.tr("There is nothing to undo. Throws, cards, bills and trades cannot be taken back.")
    elif live.session.next_undo() is None:
        reason = p.tr("That money has gone to pay a bill.")
    return Button("undo", p.tr("Undo"), live.undo, icon="undo-2", reason=reason, guarded=True)


def claim_button(live: LiveGame, player: int) -> Button | None:
    """Makes the button that claims a player's rent, if any is due."""
    p = live.phrases
    due = sum(claim.amount for claim in live.state.claims if claim.creditor == player)
    return command_button(live, c.ClaimRent(player), p.money(due), p.tr("Claim rent")) if due else None
