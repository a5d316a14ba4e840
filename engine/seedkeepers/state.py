"""A game in progress, secrets included, and how each move changes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.phrases import phrase
from engine.rules import IllegalMove
from engine.seedkeepers.board import ROUNDS, Board, View
from engine.seedkeepers.deal import Deal
from engine.seedkeepers.events import (
    Attracted,
    Event,
    FriendLeft,
    GardenerTook,
    GoalWon,
    Picked,
    Revealed,
)
from engine.seedkeepers.friends import Friend, meadow_size, without
from engine.seedkeepers.habitats import host_for
from engine.seedkeepers.market import COMPOST, Cards, Market, nurseries_for
from engine.seedkeepers.moves import Pick, Tend
from engine.seedkeepers.player import Player
from engine.seedkeepers.tending import Tending
from engine.values import replace


@dataclass(frozen=True, slots=True)
class State:
    board: Board
    deck: Cards
    supply: tuple[Friend, ...] = ()
    # This round's tends, by seat. They stay off the board until the round ends.
    tends: Mapping[int, Tending] = field(default_factory=dict)

    @classmethod
    def dealt(cls, players: int, deal: Deal) -> "State":
        market = Market(((),) * nurseries_for(players))
        player = Player(nectar_gathered=None if deal.friends is None else 0)
        board = Board(deal.goals, market, (player,) * players)
        return cls(board, deal.deck, deal.friends or ())._restocked()

    def view(self, seat: int | None) -> View:
        return View(self.board, seat, None if seat is None else self.tends.get(seat))

    def play(self, move: Pick | Tend) -> "State":
        """Raises IllegalMove."""
        if self.board.over:
            raise IllegalMove(phrase("The game is over."))
        if not 0 <= move.seat < len(self.board.players):
            raise IllegalMove(phrase("There is no seat {seat}.", seat=move.seat))
        board = replace(self.board, moves=self.board.moves + 1)
        if isinstance(move, Pick):
            return replace(self, board=picked(board, move))
        tends = {**self.tends, move.seat: board.begin_tend(move.seat).after(move)}
        if len(tends) < len(board.players):
            return replace(self, board=replace(board, tended=frozenset(tends)), tends=tends)
        return replace(self, board=_goals_awarded(_revealed(board, tends)), tends={})._next_round()

    def _next_round(self) -> "State":
        ended = self.board
        board = replace(
            ended, market=ended.market.cut(), hauls={}, tended=frozenset(), composter=None
        )
        if board.round == ROUNDS or any(player.garden.full for player in board.players):
            return replace(self, board=replace(board, over=True))
        next_seat = (ended.first_player + 1) % len(board.players)
        first = next_seat if ended.composter is None else ended.composter
        board = replace(_friends_attracted(board), round=board.round + 1, first_player=first)
        return replace(self, board=board)._restocked()

    def _restocked(self) -> "State":
        market, deck = self.board.market.restocked(self.deck)
        missing = meadow_size(len(self.board.players)) - len(self.board.meadow)
        board = replace(
            self.board,
            market=market,
            meadow=self.board.meadow + self.supply[:missing],
            drawn=self.board.drawn + self.deck[: len(self.deck) - len(deck)],
        )
        return replace(self, board=board, deck=deck, supply=self.supply[missing:])


def picked(board: Board, pick: Pick) -> Board:
    """Raises IllegalMove."""
    seat = pick.seat
    if seat in board.hauls:
        raise IllegalMove(phrase("This seat has picked already in this round."))
    if seat != board.picker:
        raise IllegalMove(phrase("It is the pick of seat {seat}.", seat=board.picker))
    haul = board.market.haul(pick.source, pick.plant)
    if pick.buy:
        board = _bought(board, seat, pick.buy)
    players = list(board.players)
    first_to_compost = haul.source == COMPOST and board.composter is None
    players[seat] = board.after_picking(seat, haul)
    market = board.market.without(haul)
    events: list[Event] = [Picked(board.round, board.moves, seat, haul, first_to_compost, pick.buy)]
    if board.solo:
        events.append(GardenerTook(board.round, board.moves, market.gardeners_haul))
        market = market.without(market.gardeners_haul)
    return replace(
        board,
        market=market,
        players=tuple(players),
        hauls={**board.hauls, seat: haul},
        composter=seat if first_to_compost else board.composter,
        events=(*board.events, *events),
    )


def _bought(board: Board, seat: int, friend: Friend) -> Board:
    player = board.players[seat]
    if not board.friends:
        raise IllegalMove(phrase("This table plays without Garden Friends."))
    if friend not in board.meadow:
        raise IllegalMove(phrase("There is no {friend} in the meadow.", friend=friend.label))
    if player.nectar < friend.cost:
        raise IllegalMove(
            phrase(
                "{The_friend} costs {cost} nectar, not {owned}.",
                The_friend=friend.as_subject,
                cost=friend.cost,
                owned=player.nectar,
            )
        )
    if not player.perch_free:
        raise IllegalMove(phrase("A friend needs a perch: a plant in bloom with no friend on it."))
    return _welcomed(board, seat, friend, friend.cost)


def _welcomed(board: Board, seat: int, friend: Friend, cost: int) -> Board:
    players = list(board.players)
    players[seat] = players[seat].welcoming(friend, cost)
    return replace(board, players=tuple(players), meadow=without(board.meadow, friend))


def _friends_attracted(board: Board) -> Board:
    events: list[Event] = []
    for friend in board.meadow:
        if (seat := host_for(friend, board.players, board.pick_order)) is not None:
            board = _welcomed(board, seat, friend, 0)
            events.append(Attracted(board.round, board.moves, seat, friend))
    if board.solo and board.meadow:
        events.append(FriendLeft(board.round, board.moves, board.meadow[0]))
        board = replace(board, meadow=board.meadow[1:])
    return replace(board, events=(*board.events, *events))


def _revealed(board: Board, tends: Mapping[int, Tending]) -> Board:
    players = tuple(player.after(tends[seat]) for seat, player in enumerate(board.players))
    events = [
        Revealed(board.round, board.moves, seat, tends[seat], board.players[seat])
        for seat in board.pick_order
    ]
    return replace(board, players=players, events=(*board.events, *events))


def _goals_awarded(board: Board) -> Board:
    players = tuple(map(board.awarded, board.players))
    events = [
        GoalWon(board.round, board.moves, seat, goal, player.goals[goal])
        for goal in board.goals
        for seat, player in enumerate(players)
        if goal in player.goals and goal not in board.players[seat].goals
    ]
    return replace(board, players=players, events=(*board.events, *events))
