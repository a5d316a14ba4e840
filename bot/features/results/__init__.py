"""Telling each player how a game ended."""

from bot.chat import telling
from bot.chat.feature import Feature
from bot.features.results import news
from bot.tables.notices import GameOver, ResultInPlace

FEATURE = Feature(notices={GameOver: news.tell_result, ResultInPlace: telling.update_dm})
