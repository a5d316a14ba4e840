"""**Post this**: a player has their garden, chain or result put in the table's channel."""

from bot.chat.feature import Feature
from bot.features.posting import actions, posts

FEATURE = Feature(presses={"post": actions.post}, notices={posts.Posted: posts.post_picture})
