"""Telling each player how a game ended, or that it cannot go on."""

from bot.chat import telling
from bot.chat.feature import Feature
from bot.features.results import news
from bot.tables.flow.aside import SetAsideNews
from bot.tables.mail.notices import GameOver, ResultInPlace

FEATURE = Feature(
    notices={
        GameOver: news.tell_result,
        ResultInPlace: telling.update_dm,
        SetAsideNews: news.tell_of_setting_aside,
    }
)
