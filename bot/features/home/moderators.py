"""What a moderator can do in a server, by presses."""

from bot.features.league import managing
from bot.screens.footer import packed
from bot.screens.parts import Button, Control, Screen
from bot.tables.model.visitor import Visitor
from bot.tables.service.storage import Storage
from data import guilds
from render.language import say


async def tools(storage: Storage, visitor: Visitor, control: Control) -> Screen:
    """Somebody who may manage only this channel has only its podium to set."""
    guild_id, _ = visitor.require_server()
    if not visitor.may_manage:
        visitor.require_moderator()
    guild, buttons = await storage.read(guilds.settings, guild_id), []
    if visitor.may_manage_server:
        buttons.append(Button(say("Manage games"), Control("admin-tables")))
        buttons.append(Button(say("This server"), Control("admin-default")))
        if guild.board_channel_id != visitor.channel_id:
            buttons.append(Button(say("Put the board here"), Control("admin-board", value="here")))
        if guild.board_channel_id:
            buttons.append(Button(say("Take the board away"), Control("admin-board")))
            buttons.append(
                Button(say("No weekly digest"), Control("digest", value="off"))
                if guild.digest
                else Button(say("Weekly digest"), Control("digest", value="on"))
            )
        buttons += await managing.buttons(storage, guild_id)
    if visitor.may_manage and guild.podium_channel_id != visitor.channel_id:
        buttons.append(Button(say("Daily podium here"), Control("podium", value="here")))
    if visitor.may_manage and guild.podium_channel_id:
        buttons.append(Button(say("No podium"), Control("podium")))
    heading = say("Moderator's tools")
    return [f"### {heading}", *packed(buttons)]
